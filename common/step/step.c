#include "step.h"

bool engine_load(struct engine *engine, const struct world *world, struct error *error)
{
	if (!engine->kernel)
		engine->kernel = kernel_best();
	if (!engine->crew && engine->threads > 1)
		engine->crew = crew_start(engine->threads);
	engine->generation = world->generation;
	engine->rule = world->rule;
	engine->edge = world->edge;
	if (world->edge == EDGE_NONE)
		return plane_load(&engine->plane, world, engine->kernel) || fail_memory(error);
	return bounded_load(&engine->bounded, world, engine->kernel) || fail_memory(error);
}

bool engine_advance(struct engine *engine, int64_t generations, struct error *error)
{
	if (!check_generations(engine->generation, generations, error))
		return false;
	engine->generation += generations;
	if (engine->edge == EDGE_NONE)
		return plane_advance(&engine->plane, generations, engine->crew, error);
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
	return bounded_store(&engine->bounded, &world->grid) || fail_memory(error);
}

void engine_free(struct engine *engine)
{
	crew_stop(engine->crew);
	bounded_free(&engine->bounded);
	plane_free(&engine->plane);
	*engine = (struct engine){0};
}

bool check_generations(int64_t from, int64_t generations, struct error *error)
{
	return generations <= INT64_MAX - from ||
	       fail(error, 0, "the generation would pass the limit of 2^63-1");
}
