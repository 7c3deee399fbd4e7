/*
 * A second order for the cells of a row. In the plain order of grid.h, a cell's neighbours are the
 * next bits, and fetching them takes a third of the kernel's work. A woven row of W words has
 * column c in bit c / W of its strand c % W. The strands run through the first lane of all vectors,
 * then through the second, and so on. So a cell's neighbours are the same bit of the next vectors.
 * With three vectors of two lanes, bit 0 holds these columns:
 *
 *              margin   vector 0   vector 1   vector 2   margin
 *     lane 0     .         0          1          2         3
 *     lane 1     2         3          4          5         6       and bit 1 those from 6
 */
#ifndef WEAVE_H
#define WEAVE_H

#include "grid.h"

struct loom {
	size_t words, lanes;
};

/* The word that holds a strand. */
static inline size_t strand_word(struct loom loom, size_t strand)
{
	const size_t vectors = loom.words / loom.lanes;

	return strand % vectors * loom.lanes + strand / vectors;
}

/* Weaves a plain row, after which one more word can be read. It does not fill the margin. */
void weave(uint64_t *woven, const uint64_t *plain, struct loom loom);

/* Adds those cells of a woven row that are `inside` to a row of the grid. */
void unweave(struct grid *grid, int64_t row, const uint64_t *woven, const uint64_t *inside,
             struct loom loom);

#endif
