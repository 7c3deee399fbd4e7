/*
 * What one frame leaves. It owns all its memory, so it can wait while earlier frames are finished.
 */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "fate/fate.h"
#include "settings.h"

/* An object; or the code of growth, or "unknown", which stands for a whole frame. */
struct find {
	size_t code;          /* where it starts in the findings' `codes` */
	struct point corner;  /* for --objects: of its box, at the findings' generation */
	struct motion motion; /* with a period of 0 if it is no object */
};

/* {0} is empty. */
struct findings {
	char *frame;        /* its name, or its number in the stream */
	const char *file;   /* the one that it came from; NULL for standard input */
	bool conway;        /* whether the usual names apply */
	int64_t generation; /* for --objects */

	struct find *finds;
	size_t count, capacity;
	char *codes; /* one after another, each ended by a zero */
	size_t codes_length, codes_capacity;

	struct error error; /* why there are no findings */
	bool refused;       /* the error is that a census cannot take such a frame */
};

/* What one thread needs to examine frames. */
struct examiner {
	const struct settings *settings;
	struct analysis *analysis; /* NULL if memory ran out */
	struct error error;
};

void examiner_start(struct examiner *examiner, const struct settings *settings);
void examiner_free(struct examiner *examiner);

/* Fills in the finds or the error, unless the frame was refused. */
void examine(struct examiner *examiner, const struct world *world, struct findings *findings);

static inline const char *code_of(const struct findings *findings, size_t index)
{
	return findings->codes + findings->finds[index].code;
}

/* About how much memory they take. */
size_t findings_bytes(const struct findings *findings);

/* Leaves them empty. */
void findings_free(struct findings *findings);

#endif
