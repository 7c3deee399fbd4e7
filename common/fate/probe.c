#include "probe.h"

void probe_load(struct probe *probe, const struct world *world)
{
	if (!probe->engine)
		probe->engine = engine_new((struct engine_options){.method = METHOD_TILES}, probe->error);
	if (!probe_failed(probe))
		engine_load(probe->engine, world, probe->error);
}

void probe_advance(struct probe *probe, int64_t generations)
{
	if (!probe_failed(probe))
		engine_advance(probe->engine, generations, probe->error);
}

static void probe_store(struct probe *probe, struct world *world)
{
	if (!probe_failed(probe))
		engine_store(probe->engine, world, probe->error);
}

void probe_mark(struct probe *probe)
{
	probe_store(probe, &probe->mark);
	if (probe->mark.edge == EDGE_NONE) {
		probe->mark_population = world_population(&probe->mark);
		probe->mark_box = world_box(&probe->mark);
	}
}

/* On the plane, cheap facts rule out most generations. The rest are compared cell by cell. */
bool probe_matches(struct probe *probe, struct motion *motion)
{
	if (probe_failed(probe))
		return false;
	*motion = (struct motion){.period = engine_generation(probe->engine) - probe->mark.generation};
	if (probe->mark.edge == EDGE_NONE) {
		if (engine_population(probe->engine) != probe->mark_population)
			return false;
		const struct box box = engine_box(probe->engine);

		if (box.rows != probe->mark_box.rows || box.columns != probe->mark_box.columns)
			return false;
		motion->down = box.top - probe->mark_box.top;
		motion->right = box.left - probe->mark_box.left;
	}
	probe_store(probe, &probe->scratch);
	return !probe_failed(probe) &&
	       world_equal(&probe->mark, motion->down, motion->right, &probe->scratch);
}

bool probe_returns(struct probe *probe, int64_t limit, struct motion *motion)
{
	probe_mark(probe);
	for (; limit > 0 && !probe_failed(probe); limit--) {
		probe_advance(probe, 1);
		if (probe_matches(probe, motion))
			return true;
		if (!probe_failed(probe) && probe->mark.edge == EDGE_NONE &&
		    engine_population(probe->engine) > 2 * probe->mark_population + OVERGROWN)
			break;
	}
	return false;
}

void probe_free(struct probe *probe)
{
	engine_free(probe->engine);
	world_free(&probe->mark);
	world_free(&probe->scratch);
}
