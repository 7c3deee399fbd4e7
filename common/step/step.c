#include "step.h"

#include "bounded.h"
#include "plane.h"

#include <stdlib.h>

struct engine {
	struct engine_options options;
	const struct kernel *kernel;
	struct crew *crew;

	int64_t generation;
	struct rule rule;
	enum edge edge;
	struct bounded bounded;
	struct plane plane;
};

struct engine *engine_new(struct engine_options options, struct error *error)
{
	struct engine *const engine = malloc(sizeof *engine);
	const struct kernel *kernel = kernel_best();

	while (options.lanes && kernel->lanes > options.lanes)
		kernel = kernel->narrower;
	if (engine)
		*engine = (struct engine){.options = options, .kernel = kernel};
	else
		fail_memory(error);
	return engine;
}

bool engine_load(struct engine *engine, const struct world *world, struct error *error)
{
	engine->generation = world->generation;
	engine->rule = world->rule;
	engine->edge = world->edge;
	if (world->edge == EDGE_NONE)
		return plane_load(&engine->plane, world, engine->kernel) || fail_memory(error);
	if (!engine->crew && engine->options.threads > 1)
		engine->crew = crew_start(engine->options.threads);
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

bool engine_store(struct engine *engine, struct world *world, struct error *error)
{
	world->generation = engine->generation;
	world->rule = engine->rule;
	world->edge = engine->edge;
	if (engine->edge == EDGE_NONE)
		return (plane_store(&engine->plane, &world->cells) || fail_memory(error)) &&
		       check_box(world_box(world), 0, error);
	return sides_store(&engine->bounded.sides, &world->grid) || fail_memory(error);
}

int64_t engine_generation(const struct engine *engine)
{
	return engine->generation;
}

int64_t engine_population(const struct engine *engine)
{
	return plane_population(&engine->plane);
}

struct box engine_box(struct engine *engine)
{
	return plane_box(&engine->plane);
}

void engine_free(struct engine *engine)
{
	if (!engine)
		return;
	crew_stop(engine->crew);
	bounded_free(&engine->bounded);
	plane_free(&engine->plane);
	free(engine);
}
