/* The frames of the input, each named, and checked for whether a census can take it. */
#ifndef SOURCE_H
#define SOURCE_H

#include "findings.h"
#include "tool/files.h"

struct source {
	const struct settings *settings;
	struct files files;
	int64_t frames; /* read so far */
	bool ended;
	bool has_rule; /* whether a frame has been accepted; then `rule` is that of the last one */
	struct rule rule;
	struct error error; /* of reading */
};

struct source source_start(const struct settings *settings);

/*
 * Reads a frame, and starts its findings, which have an error if it is refused. False at the end of
 * the input, after bad input, and after a refused frame unless the census is to keep going.
 */
bool source_next(struct source *source, struct world *world, struct findings *findings);

void source_close(struct source *source);

#endif
