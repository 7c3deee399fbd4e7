/*
 * A single generation, which is what life-step runs by default, in little memory.
 *
 * The two buffers are two more copies of the world, and getting that memory from the system takes
 * longer than computing one generation. So a tall world is stepped in place, in strips of rows.
 * Without them, one generation of 8192x8192 cells takes 3 times the memory and 1.4 times as long.
 */
#include "bounded.h"

#include <string.h>

static void copy_rows(struct grid *to, int64_t at, const struct grid *from, int64_t first,
                      int64_t count)
{
	memcpy(grid_row(to, at), grid_row(from, first),
	       (size_t)count * from->stride * sizeof *from->words);
}

static bool step_strip(struct buffers *buffers, struct grid *strip, bool wrap,
                       const struct stepper *stepper)
{
	if (!buffers_load(buffers, strip, wrap, stepper))
		return false;
	buffers_step_rows(buffers, 0, 0, strip->rows);
	buffers->front = !buffers->front;
	return buffers_store(buffers, strip);
}

/*
 * Each strip is stepped as a small world, with one more row above it and one below. Those two come
 * out wrong, and are dropped. The result overwrites the strip, so a row that a later strip still
 * needs is saved first.
 */
bool step_in_strips(struct bounded *bounded, struct world *world, const struct stepper *stepper)
{
	enum { ABOVE_STRIP, BELOW_WORLD, SAVED_ROWS };
	const bool wrap = world->edge == EDGE_WRAP;
	struct grid *const grid = &world->grid;
	struct grid saved = {0}, strip = {0};
	bool stepped = grid_reset(&saved, SAVED_ROWS, grid->columns);

	if (stepped && wrap) {
		copy_rows(&saved, ABOVE_STRIP, grid, grid->rows - 1, 1);
		copy_rows(&saved, BELOW_WORLD, grid, 0, 1);
	}
	for (int64_t top = 0; stepped && top < grid->rows; top += STRIP_ROWS) {
		const int64_t rows = lesser(STRIP_ROWS, grid->rows - top), end = top + rows;

		stepped = grid_reset(&strip, rows + 2, grid->columns);
		if (!stepped)
			break;
		copy_rows(&strip, 0, &saved, ABOVE_STRIP, 1);
		copy_rows(&strip, 1, grid, top, rows);
		if (end < grid->rows)
			copy_rows(&strip, rows + 1, grid, end, 1);
		else
			copy_rows(&strip, rows + 1, &saved, BELOW_WORLD, 1);
		copy_rows(&saved, ABOVE_STRIP, grid, end - 1, 1);
		stepped = step_strip(&bounded->buffers, &strip, wrap, stepper);
		copy_rows(grid, top, &strip, 1, rows);
	}
	grid_free(&saved);
	grid_free(&strip);
	return stepped;
}
