#include "step.h"

#include "number.h"

#include <string.h>

enum { STRIP = 128 }; /* rows */

bool engine_load(struct engine *engine, const struct world *world, struct error *error)
{
	if (!engine->kernel)
		engine->kernel = kernel_best();
	engine->generation = world->generation;
	engine->rule = world->rule;
	engine->edge = world->edge;
	if (world->edge == EDGE_NONE)
		return plane_load(&engine->plane, world, engine->kernel) || fail_memory(error);
	if (!engine->crew && engine->threads > 1)
		engine->crew = crew_start(engine->threads);
	return bounded_load(&engine->bounded, world, engine->kernel) || fail_memory(error);
}

bool engine_advance(struct engine *engine, int64_t generations, struct error *error)
{
	if (!check_advance(engine->generation, generations, error))
		return false;
	engine->generation += generations;
	if (engine->edge == EDGE_NONE)
		return plane_advance(&engine->plane, generations, error);
	bounded_advance(&engine->bounded, generations, engine->crew);
	return true;
}

bool engine_store(const struct engine *engine, struct world *world, struct error *error)
{
	world->generation = engine->generation;
	world->rule = engine->rule;
	world->edge = engine->edge;
	if (engine->edge == EDGE_NONE)
		return (plane_store(&engine->plane, &world->cells) || fail_memory(error)) &&
		       check_box(world_box(world), 0, error);
	return sides_store(&engine->bounded.sides, &world->grid) || fail_memory(error);
}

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

bool engine_step_once(struct engine *engine, struct world *world, struct error *error)
{
	if (world->edge == EDGE_NONE || world->grid.rows <= STRIP + 2)
		return step_whole(engine, world, error);
	return check_advance(world->generation, 1, error) && step_in_strips(engine, world, error);
}

void engine_free(struct engine *engine)
{
	crew_stop(engine->crew);
	bounded_free(&engine->bounded);
	plane_free(&engine->plane);
	*engine = (struct engine){0};
}

bool check_advance(int64_t from, int64_t generations, struct error *error)
{
	return generations <= INT64_MAX - from ||
	       fail(error, 0, "the generation would pass the limit of 2^63-1");
}
