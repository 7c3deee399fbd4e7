/*
 * A second order for the cells of a row. In the plain order of grid.h, a cell's neighbours are the
 * next bits, and fetching them takes a quarter of the kernel's work. In a woven row of W words,
 * column c is bit c / W of word c % W, so they are the same bit of the next words. With W = 3:
 *
 *              word -1   word 0   word 1   word 2   word 3
 *     bit 0       .         0        1        2        3
 *     bit 1       2         3        4        5        6
 *     bit 2       5         6        7        8        9      and so on
 *
 * Words -1 and W are the margin: the word at the other end, shifted by one.
 */
#ifndef WEAVE_H
#define WEAVE_H

#include "grid.h"

/* Weaves a plain row, after which one more word can be read. It does not fill the margin. */
void weave(uint64_t *woven, const uint64_t *plain, size_t words);

/* Adds those cells of a woven row that are `inside` to a row of the grid. */
void unweave(struct grid *grid, int64_t row, const uint64_t *woven, const uint64_t *inside,
             size_t words);

#endif
