/*
 * Looks at one line as a row of a picture.
 *
 * A parameter called `live_option` is the live character that the user gave with --live, which
 * makes every other character a dead cell. If it is NULL, the usual characters below apply.
 */
#ifndef ROW_H
#define ROW_H

#include "base/number.h"

#include <stddef.h>

/* A picture has one of the live characters, in either letter case, among any of the dead ones. */
#define LIVE_CHARACTERS "*XxOo#@+1"
#define DEAD_CHARACTERS " .-_0"

/* In a picture made only of 0 and any of these, the 0s are the live cells. */
#define DEAD_BESIDE_ZERO ".-_"

enum { LIVE_KINDS = 7 };

/* The least world that a picture gets. */
enum { LEAST_ROWS = 10, LEAST_COLUMNS = 20 };

/* Which live character this is, from 1 to LIVE_KINDS. 0 for any other character. */
static inline int live_kind(char character)
{
	static const uint8_t kinds[256] = {
		['*'] = 1, ['X'] = 2, ['x'] = 2, ['O'] = 3,         ['o'] = 3,
		['#'] = 4, ['@'] = 5, ['+'] = 6, ['1'] = LIVE_KINDS};

	return kinds[(unsigned char)character];
}

/* The same for the character at `cell`. The character of --live is of kind 1. */
static inline int cell_kind(const char *cell, const char *live_option)
{
	if (!live_option)
		return live_kind(*cell);
	return *cell == *live_option && (!live_option[1] || scan_prefix(&cell, live_option));
}

/*
 * Whether these characters are surely a row: ".*.", "0,1,0", "01" and "1110". No coordinate is
 * written as 01, and four such digits are far more often a row. "100", "-1", "1 0" and "*" are not.
 */
bool is_surely_row(const char *cells, size_t length);

/* Scans a cell as programs write it: 0 or 1, perhaps as 1.0, or false or true. */
bool scan_bit(const char **at, bool *live);

enum layout {
	LAYOUT_COMPACT,   /* .X.     each character is a cell */
	LAYOUT_SPACED,    /* . X .   blanks come between cells */
	LAYOUT_DELIMITED, /* 0,1,0   commas, semicolons or tabs do, and a field may be empty */
};

enum { LAYOUTS = LAYOUT_DELIMITED + 1 };

/* Goes through the cells of a row. Start from {line, layout}. */
struct row_cursor {
	const char *at;
	enum layout layout;
	const char *cell; /* the character of the current cell; a blank for an empty field */
	bool malformed;   /* the line does not have this layout */
};

/* Moves to the next cell. False at the end of the row, or if it is malformed. */
bool row_next(struct row_cursor *cursor);

/* What a line is as a row in some layout. */
struct row {
	enum layout layout;
	bool fits;       /* it has that layout, only cell characters, and one kind of live cell */
	int live;        /* that kind; 0 if no cell is live */
	bool shows_dead; /* a dead cell is written as something other than a blank */
	int64_t width;   /* in cells */
	int64_t used;    /* the same without the blank cells at its end */
};

struct row row_measure(const char *line, enum layout layout, const char *live_option);

/* The same, in the layout that the line itself suggests. */
struct row row_measure_alone(const char *line, const char *live_option);

/* Whether the line is a row, and more than blanks. */
static inline bool row_has_cells(struct row row)
{
	return row.fits && row.used > 0;
}

#endif
