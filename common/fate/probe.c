#include "probe.h"

#include <string.h>

void probe_load(struct probe *probe, const struct world *world)
{
	if (!probe_failed(probe))
		engine_load(&probe->engine, world, probe->error);
}

void probe_advance(struct probe *probe, int64_t generations)
{
	if (!probe_failed(probe))
		engine_advance(&probe->engine, generations, probe->error);
}

static void probe_store(struct probe *probe, struct world *world)
{
	if (!probe_failed(probe))
		engine_store(&probe->engine, world, probe->error);
}

void probe_mark(struct probe *probe)
{
	probe_store(probe, &probe->mark);
	if (probe->mark.edge == EDGE_NONE) {
		probe->mark_population = world_population(&probe->mark);
		probe->mark_box = world_box(&probe->mark);
	}
}

static bool same_grid(struct probe *probe)
{
	const struct grid *const mark = &probe->mark.grid;

	probe_store(probe, &probe->scratch);
	return !probe_failed(probe) &&
	       memcmp(mark->words, probe->scratch.grid.words,
	              (size_t)mark->rows * mark->stride * sizeof *mark->words) == 0;
}

/* Cheap facts rule out most generations. The rest are compared cell by cell. */
static bool same_shape(struct probe *probe, struct motion *motion)
{
	const struct cells *const mark = &probe->mark.cells;
	struct cells moved = {0};

	if (plane_population(&probe->engine.plane) != probe->mark_population)
		return false;
	const struct box box = plane_box(&probe->engine.plane);

	if (box.rows != probe->mark_box.rows || box.columns != probe->mark_box.columns)
		return false;
	motion->down = box.top - probe->mark_box.top;
	motion->right = box.left - probe->mark_box.left;
	probe_store(probe, &probe->scratch);
	for (struct walk walk = {0}; !probe_failed(probe) && world_walk(&probe->scratch, &walk);) {
		walk.span.row -= motion->down;
		walk.span.column -= motion->right;
		if (!cells_add(&moved, walk.span))
			fail_memory(probe->error);
	}
	const bool same =
		!probe_failed(probe) && moved.count == mark->count &&
		(!moved.count || memcmp(moved.spans, mark->spans, moved.count * sizeof *moved.spans) == 0);

	cells_free(&moved);
	return same;
}

bool probe_matches(struct probe *probe, struct motion *motion)
{
	*motion = (struct motion){.period = probe->engine.generation - probe->mark.generation};
	if (probe_failed(probe))
		return false;
	return probe->engine.edge == EDGE_NONE ? same_shape(probe, motion) : same_grid(probe);
}

bool probe_returns(struct probe *probe, int64_t limit, struct motion *motion)
{
	probe_mark(probe);
	for (; limit > 0 && !probe_failed(probe); limit--) {
		probe_advance(probe, 1);
		if (probe_matches(probe, motion))
			return true;
	}
	return false;
}

void probe_free(struct probe *probe)
{
	engine_free(&probe->engine);
	world_free(&probe->mark);
	world_free(&probe->scratch);
}
