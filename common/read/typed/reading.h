/* What the readers of pairs and pictures share. */
#ifndef READING_H
#define READING_H

#include "read/pattern.h"

/* The different characters that a picture's cells are drawn with. Start from {0}. */
enum { MAX_SYMBOLS = 4 }; /* a text with more, such as "aabb\nccd.\n", is no picture */

struct symbols {
	struct symbol {
		char text[5]; /* one character of UTF-8 */
		int64_t count;
	} seen[MAX_SYMBOLS + 1];
	int count; /* it stops at one too many */
};

enum typed_format { PAIRS_OR_PICTURE, PAIRS, PICTURE };

/* One attempt to read a text. */
struct reading {
	enum typed_format format; /* what the user says that it is */
	struct pattern *pattern;
	struct error *error;
	struct symbols symbols; /* set by the readers of pictures */

	/* A reader gives no hint at --live or -f itself. It leaves its doubt here, for hints.c. */
	struct doubt {
		struct error *message;    /* the note or error that is to get the hint; NULL if none */
		enum typed_format format; /* what the text may be; PAIRS_OR_PICTURE to try --live */
		int64_t population;       /* how many live cells that other format must give */
	} doubt;
};

/* Whether a reader is the one for this text, and the reader itself. */
typedef bool typed_test(struct text text, const struct reading *reading);
typedef bool typed_reader(struct text text, struct reading *reading);

typed_reader read_typed; /* typed.c: calls the right one. It adds no hint. */
typed_test has_rows;     /* vote.c: whether the lines are the rows of a picture, and not pairs */

/* explain.c: rewrites the error if the text looks like a picture in unusual symbols. */
void explain_failure(struct text text, enum typed_format read_as, struct reading *reading);

/* hints.c: reads the text again as the doubt suggests, and adds the hint if that settles it. */
void add_checked_hint(struct text text, const struct reading *reading);

/* symbols.c */
void add_symbol(struct symbols *symbols, const char *character);
bool has_symbol(const struct symbols *symbols, const char *characters); /* any one of them */
const struct symbol *likeliest_live(const struct symbols *symbols);

/* Fails with the list of reading->symbols, after any `fault` found in the rows. */
bool fail_symbols(struct reading *reading, struct error fault);

#endif
