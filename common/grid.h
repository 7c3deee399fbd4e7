/*
 * A rectangle of cells, one bit each: 1 is live. Rows go down and columns go right, both from 0.
 *
 * Each row is a run of 64-bit words, so that one instruction can work on 64 cells. Column 70 is
 * bit 6 of its row's word 1, since 70 = 1 * 64 + 6. Bits past the last column are always 0.
 */
#ifndef GRID_H
#define GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct grid {
	int64_t rows, columns;
	size_t stride;   /* words in a row */
	size_t capacity; /* words allocated */
	uint64_t *words; /* all the rows, from the top down */
};

/* Gives a used grid, or {0}, this size with every cell dead. False if memory runs out. */
bool grid_reset(struct grid *grid, int64_t rows, int64_t columns);

/*
 * Makes up to 64 cells live: column + i for each bit i that is 1. Those cells must lie in the grid,
 * though the column itself may be left of it.
 */
void grid_add(struct grid *grid, int64_t row, int64_t column, uint64_t bits);

void grid_free(struct grid *grid);

static inline size_t grid_stride(int64_t columns)
{
	return (size_t)((columns + 63) / 64);
}

static inline uint64_t *grid_row(const struct grid *grid, int64_t row)
{
	return grid->words + (size_t)row * grid->stride;
}

static inline bool grid_get(const struct grid *grid, int64_t row, int64_t column)
{
	return (grid_row(grid, row)[column / 64] >> (column % 64)) & 1;
}

#endif
