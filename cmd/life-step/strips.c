#include "strips.h"

#include <string.h>

enum { STRIP = 128 }; /* rows */

static bool step_whole(struct engine *engine, struct world *world, struct error *error)
{
	return engine_load(engine, world, error) && engine_advance(engine, 1, error) &&
	       engine_store(engine, world, error);
}

static void copy_rows(struct grid *to, int64_t at, const struct grid *from, int64_t first,
                      int64_t count)
{
	memcpy(grid_row(to, at), grid_row(from, first),
	       (size_t)count * from->stride * sizeof *from->words);
}

/*
 * The engine's two copies of a world cost more to get from the system than one generation does to
 * compute. So this steps one strip of rows at a time, as a small world with a row more at each end.
 */
static bool step_in_strips(struct engine *engine, struct world *world, struct error *error)
{
	struct grid *const grid = &world->grid;
	struct grid ends = {0}; /* the old rows above this strip and below the last */
	struct world strip = {.rule = world->rule};
	bool stepped = grid_reset(&ends, 2, grid->columns) || fail_memory(error);

	if (stepped && world->edge == EDGE_WRAP) {
		copy_rows(&ends, 0, grid, grid->rows - 1, 1);
		copy_rows(&ends, 1, grid, 0, 1);
	}
	for (int64_t top = 0; stepped && top < grid->rows; top += STRIP) {
		const int64_t rows = lesser(STRIP, grid->rows - top);
		const bool last = top + rows == grid->rows;

		stepped = world_reset(&strip, world->edge, rows + 2, grid->columns, error);
		if (!stepped)
			break;
		copy_rows(&strip.grid, 0, &ends, 0, 1);
		copy_rows(&strip.grid, 1, grid, top, rows);
		copy_rows(&strip.grid, rows + 1, last ? &ends : grid, last ? 1 : top + rows, 1);
		copy_rows(&ends, 0, grid, top + rows - 1, 1);
		stepped = step_whole(engine, &strip, error);
		copy_rows(grid, top, &strip.grid, 1, rows);
	}
	world->generation++;
	grid_free(&ends);
	world_free(&strip);
	return stepped;
}

bool step_once(struct engine *engine, struct world *world, struct error *error)
{
	if (world->edge == EDGE_NONE || world->grid.rows <= STRIP + 2)
		return step_whole(engine, world, error);
	return check_advance(world->generation, 1, error) && step_in_strips(engine, world, error);
}
