#include "walk.h"

#include <assert.h>

struct lookup lookup_start(const struct world *world, int64_t top, int64_t bottom)
{
	struct lookup lookup = {.world = world};

	assert(!world->is_tree);
	if (world->edge == EDGE_NONE) {
		const size_t first = cells_search(&world->cells, (struct point){top, INT64_MIN});
		const size_t end = cells_search(&world->cells, (struct point){bottom, INT64_MAX});

		lookup.nearby = (struct cells){world->cells.spans + first, .count = end - first};
	}
	return lookup;
}

/* The word of a grid that starts at this column, a multiple of 64. Outside the grid it is 0. */
static uint64_t word_at(const struct grid *grid, int64_t row, int64_t column)
{
	const bool inside = row >= 0 && row < grid->rows && column >= 0 && column < grid->columns;

	return inside ? grid_row(grid, row)[column / 64] : 0;
}

static uint64_t grid_bits_at(const struct grid *grid, struct point at)
{
	const int64_t offset = floor_modulo(at.column, 64), start = at.column - offset;
	const uint64_t first = word_at(grid, at.row, start) >> offset;

	return offset ? first | word_at(grid, at.row, start + 64) << (64 - offset) : first;
}

uint64_t lookup_bits(const struct lookup *lookup, struct point at)
{
	const struct world *const world = lookup->world;
	const struct grid *const grid = &world->grid;

	if (world->edge == EDGE_NONE)
		return cells_bits_at(&lookup->nearby, at);
	if (world->edge == EDGE_DEAD)
		return grid_bits_at(grid, at);
	at = point_wrapped(at, (struct size){grid->rows, grid->columns});
	return grid_bits_at(grid, at) |
	       grid_bits_at(grid, (struct point){at.row, at.column - grid->columns});
}
