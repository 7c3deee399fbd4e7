#include "grid.h"

#include <stdlib.h>
#include <string.h>

bool grid_reset(struct grid *grid, int64_t rows, int64_t columns)
{
	const size_t stride = grid_stride(columns);

	if ((uint64_t)rows > SIZE_MAX / stride)
		return false;
	const size_t count = (size_t)rows * stride;

	if (count > grid->capacity) {
		grid_free(grid);
		grid->words = calloc(count, sizeof *grid->words);
		if (!grid->words)
			return false;
		grid->capacity = count;
	} else {
		memset(grid->words, 0, count * sizeof *grid->words);
	}
	grid->rows = rows;
	grid->columns = columns;
	grid->stride = stride;
	return true;
}

void grid_add(struct grid *grid, int64_t row, int64_t column, uint64_t bits)
{
	if (column < 0) { /* the bits that lie left of the grid are all 0 */
		bits >>= -column;
		column = 0;
	}
	/* Unless the column is a multiple of 64, the cells may reach into a second word. */
	uint64_t *const word = grid_row(grid, row) + column / 64;
	const int64_t offset = column % 64;
	const uint64_t overflow = offset ? bits >> (64 - offset) : 0;

	word[0] |= bits << offset;
	if (overflow)
		word[1] |= overflow;
}

void grid_free(struct grid *grid)
{
	free(grid->words);
	*grid = (struct grid){0};
}
