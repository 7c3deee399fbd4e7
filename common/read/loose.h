/*
 * Pairs and pictures have no header, and people put titles above them and remarks below.
 * This finds the data among those lines, given a way to tell what each line is.
 */
#ifndef LOOSE_H
#define LOOSE_H

#include "pattern.h"
#include "text.h"

enum line_kind {
	LINE_BLANK,
	LINE_COMMENT,
	LINE_DATA,
	LINE_SPOILT, /* it looks as if it was meant to be data */
	LINE_PROSE,
};

/* Lines that are passed over, for one note on them all. */
struct skipped {
	struct text first;
	const char *last;
	int64_t count;
};

struct dialect {
	/* `above` is true until the first line of data. */
	enum line_kind (*classify)(const void *context, const struct text *text, bool above);
	const void *context;
	const char *expected; /* for the error on a line that does not fit */
};

struct data {
	struct text start;  /* just past the last title or comment above the data */
	int64_t lines, end; /* how many are data, and the last line before any remark */
	struct skipped above, below;
};

/* Fails on a line that does not fit inside the data or is spoilt next to it, or on prose alone. */
bool find_data(struct text text, const struct dialect *dialect, struct data *data,
               struct error *error);

void skip_line(struct skipped *skipped, const struct text *text);
void note_skipped(struct pattern *pattern, const struct skipped *skipped, const char *where,
                  const char *advice);

/* Whether three different letters come in a row, none of them among `cells`. */
bool has_word(const char *line, const char *cells);

#endif
