/*
 * A rectangle of cells, one bit each. Rows grow downward and columns rightward, both from 0.
 *
 * Column c is bit c % 64 of word c / 64 in its row. Bits past the last column are always 0.
 * {0} is an empty grid.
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
	uint64_t *words;
};

/* Gives the grid this size, with every cell dead. False if memory runs out. */
bool grid_reset(struct grid *grid, int64_t rows, int64_t columns);

/* Sets the cell at column + i for each bit i of `bits`. These cells must lie in the grid. */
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
	return grid_row(grid, row)[column / 64] >> column % 64 & 1;
}

#endif
