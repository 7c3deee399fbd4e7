/* One line, taken as a row of a picture. */
#ifndef ROW_H
#define ROW_H

#include <stdbool.h>
#include <stdint.h>

/* A picture has one of the live characters, in either letter case, among any of the dead ones. */
#define LIVE_CHARACTERS "*XO#@+1"
#define DEAD_CHARACTERS " .-_0"

/* The least world that a picture gets. */
enum { LEAST_ROWS = 10, LEAST_COLUMNS = 20 };

enum { LIVE_KINDS = sizeof LIVE_CHARACTERS - 1 };

enum layout {
	LAYOUT_COMPACT,   /* .X.     each character is a cell */
	LAYOUT_SPACED,    /* . X .   blanks come between cells */
	LAYOUT_DELIMITED, /* 0,1,0   commas, semicolons or tabs do, and a field may be empty */
};

/* A place in a row. Start from {line, layout}. */
struct row_cursor {
	const char *at;
	enum layout layout;
	const char *cell; /* the character of the cell last reached; a blank for an empty field */
	bool spoilt;      /* a field held more than one character */
};

struct row {
	bool fits;
	bool shows_dead;     /* a dead cell is written as something other than a blank */
	int live;            /* the kind of its live cells; 0 if it has none */
	int64_t width, used; /* in cells: all, and up to the last that is not blank */
	enum layout layout;
};

/* 1 to LIVE_KINDS for a live character, and 0 for any other. */
int live_kind(char character);

/* Moves *at past 0 or 1, which may end in .0, or false or true, if that is what comes. */
bool scan_bit(const char **at, bool *live);

/* Moves to the next cell. False at the end of the row, or at a spoilt field. */
bool row_next(struct row_cursor *cursor);

/* Below, `named` is the user's live character, which makes all others dead, or NULL. */

/* The kind of a live cell, or 0. */
int cell_kind(const char *cell, const char *named);

/* The layout that a line suggests by itself. */
enum layout row_layout(const char *line, const char *named);

struct row row_survey(const char *line, enum layout layout, const char *named);

/* Whether a row that is also two numbers has more to it, as ",1,0" from a spreadsheet has. */
static inline bool row_is_more_than_pair(struct row row)
{
	return row.layout == LAYOUT_DELIMITED && row.used > 2;
}

/* Where no cell of a picture is live, 0 is if it stands among one of these. */
#define DEAD_BESIDE_ZERO ".-_"

#endif
