/*
 * The cells of an apgcode, which follow its "xs4_". They lie in bands five rows high, with z
 * between. Each of 0-9a-v is a column, with its lowest bit on top; w, x, and y with a digit skip
 * columns.
 */
#ifndef APGCODE_H
#define APGCODE_H

#include "box.h"

#include <stddef.h>

enum { BAND_ROWS = 5 };

/* Start from {at, end}. */
struct apgcode_cursor {
	const char *at, *end;
	int64_t top, column; /* of the next column */
};

/* Moves past the next column, and returns its bits. -1 at the end, or at a wrong character. */
int apgcode_next(struct apgcode_cursor *cursor);

/* The most that so many cells in such a box can take, with a zero at the end. */
double apgcode_size(size_t count, struct box box);

/* Writes the code of cells whose box starts at 0,0, and returns its length. It reorders them. */
size_t apgcode_write(struct point *cells, size_t count, char *text);

#endif
