/*
 * A second order for the cells of a row, which is faster to step.
 *
 * In the plain order of grid.h, a cell's left and right neighbours are the next bits. To line them
 * up with the cell, the kernel must shift every word both ways and carry a bit in from the next
 * word. In an interleaved row they are the same bit of the vectors before and after, so it only
 * loads those. Without this order, a long run of a 4096x4096 world takes 1.2 times as long.
 *
 * In a row of W words, bit 0 of the words holds the first W columns, bit 1 the next W, and so on.
 * Those W columns run through the first lane of all the vectors, then through the second lane, and
 * so on. With three vectors of two lanes, bit 0 holds these columns, and bit 1 those from 6 to 11:
 *
 *              margin   vector 0   vector 1   vector 2   margin
 *     lane 0     .         0          1          2         3
 *     lane 1     2         3          4          5         6
 */
#ifndef INTERLEAVE_H
#define INTERLEAVE_H

#include "grid.h"

struct row_shape {
	size_t words; /* in a row, without its margin */
	size_t lanes; /* words in a vector */
};

/* The word of an interleaved row that holds a column. Its bit there is column / shape.words. */
static inline size_t interleaved_word(struct row_shape shape, int64_t column)
{
	const size_t vectors = shape.words / shape.lanes, place = (size_t)column % shape.words;

	return place % vectors * shape.lanes + place / vectors;
}

/* Reads a plain row, and one word past its end. It does not fill the margin. */
void interleave_row(uint64_t *interleaved, const uint64_t *plain, struct row_shape shape);

/* Adds the cells of an interleaved row to a row of the grid. Only the bits `inside` are cells. */
void deinterleave_row(struct grid *grid, int64_t row, const uint64_t *interleaved,
                      const uint64_t *inside, struct row_shape shape);

#endif
