/* Lines that a reader passes over, such as a title, gathered so that one note covers them all. */
#ifndef SKIPPED_H
#define SKIPPED_H

#include "pattern.h"

/* Start from {0}. */
struct skipped {
	struct text first;
	const char *last;
	int64_t count;
};

/* Adds the text's current line. */
void skip_line(struct skipped *skipped, const struct text *text);

/* Gives the note, if any line was skipped. `where` is like "above the pairs"; `hint` may be "". */
void note_skipped(struct pattern *pattern, const struct skipped *skipped, const char *where,
                  const char *hint);

#endif
