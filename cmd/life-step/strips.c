#include "strips.h"

#include <string.h>

enum { STRIP_ROWS = 128 }; /* with fewer, more time goes to the two extra rows of each strip */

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
 * Each strip is stepped as a small world, with one more row above it and one below. Those two come
 * out wrong, and are dropped. The result overwrites the strip, so a row that a later strip still
 * needs is saved first.
 */
static bool step_in_strips(struct engine *engine, struct world *world, struct error *error)
{
	enum { ABOVE_STRIP, BELOW_WORLD, SAVED_ROWS };
	struct grid *const grid = &world->grid;
	struct grid saved = {0};
	struct world strip = {.rule = world->rule};
	bool stepped = grid_reset(&saved, SAVED_ROWS, grid->columns) || fail_memory(error);

	if (stepped && world->edge == EDGE_WRAP) {
		copy_rows(&saved, ABOVE_STRIP, grid, grid->rows - 1, 1);
		copy_rows(&saved, BELOW_WORLD, grid, 0, 1);
	}
	for (int64_t top = 0; stepped && top < grid->rows; top += STRIP_ROWS) {
		const int64_t rows = lesser(STRIP_ROWS, grid->rows - top), end = top + rows;

		stepped = world_reset(&strip, world->edge, rows + 2, grid->columns, error);
		if (!stepped)
			break;
		copy_rows(&strip.grid, 0, &saved, ABOVE_STRIP, 1);
		copy_rows(&strip.grid, 1, grid, top, rows);
		if (end < grid->rows)
			copy_rows(&strip.grid, rows + 1, grid, end, 1);
		else
			copy_rows(&strip.grid, rows + 1, &saved, BELOW_WORLD, 1);
		copy_rows(&saved, ABOVE_STRIP, grid, end - 1, 1);
		stepped = step_whole(engine, &strip, error);
		copy_rows(grid, top, &strip.grid, 1, rows);
	}
	world->generation++;
	grid_free(&saved);
	world_free(&strip);
	return stepped;
}

bool step_once(struct engine *engine, struct world *world, struct error *error)
{
	if (world->edge == EDGE_NONE || world->grid.rows <= STRIP_ROWS + 2)
		return step_whole(engine, world, error);
	return check_advance(world->generation, 1, error) && step_in_strips(engine, world, error);
}
