#include "step.h"

#include "bounded/bounded.h"
#include "plane.h"

#include <stdlib.h>

struct engine {
	struct stepper stepper;
	struct thread_pool *pool;

	int64_t first, generation; /* at the load, and now */
	struct rule rule;
	enum edge edge;
	struct bounded bounded;
	struct plane plane;
	struct world measured;
};

struct engine *engine_new(struct engine_options options, struct error *error)
{
	struct engine *const engine = malloc(sizeof *engine);
	const struct kernel *kernel = kernel_best();

	while (options.lanes && kernel->lanes > options.lanes)
		kernel = kernel->narrower;
	if (!options.memory)
		options.memory = (size_t)DEFAULT_MEBIBYTES << 20;
	if (engine)
		*engine = (struct engine){.stepper = {options, kernel, .circuit = circuit_for(RULE_CONWAY)},
		                          .rule = RULE_CONWAY};
	else
		fail_memory(error);
	return engine;
}

bool engine_load(struct engine *engine, const struct world *world, struct error *error)
{
	struct stepper *const stepper = &engine->stepper;

	if (!rule_equal(engine->rule, world->rule))
		stepper->circuit = circuit_for(world->rule);
	engine->first = engine->generation = world->generation;
	engine->rule = world->rule;
	engine->edge = world->edge;
	if (world->edge == EDGE_NONE)
		return plane_load(&engine->plane, world, stepper, error);
	if (!engine->pool && stepper->options.threads > 1)
		engine->pool = thread_pool_start(stepper->options.threads);
	return bounded_load(&engine->bounded, world, stepper) || fail_memory(error);
}

bool engine_advance(struct engine *engine, int64_t generations, struct error *error)
{
	if (!check_advance(engine->generation, generations, error))
		return false;
	engine->stepper.target = engine->generation += generations;
	if (engine->edge == EDGE_NONE)
		return plane_advance(
			&engine->plane, generations,
			greater(0, engine->stepper.options.horizon - (engine->generation - engine->first)),
			error);
	bounded_advance(&engine->bounded, generations, engine->pool);
	return true;
}

bool engine_store(struct engine *engine, struct world *world, struct error *error)
{
	world->generation = engine->generation;
	world->rule = engine->rule;
	if (engine->edge == EDGE_NONE)
		return plane_store(&engine->plane, world, error);
	world->edge = engine->edge;
	world->is_tree = false;
	return sides_store(&engine->bounded.sides, &world->grid) || fail_memory(error);
}

int64_t engine_generation(const struct engine *engine)
{
	return engine->generation;
}

bool engine_measure(struct engine *engine, struct measure *measure, struct error *error)
{
	struct world *const world = &engine->measured;

	if (engine->edge == EDGE_NONE && !engine->plane.hashing) {
		*measure =
			(struct measure){{0, (uint64_t)engine_population(engine)}, .box = engine_box(engine)};
		return check_box(measure->box, 0, error);
	}
	if (engine->edge == EDGE_NONE ? !world_copy_tree(world, &engine->plane.life.tree, error)
	                              : !engine_store(engine, world, error))
		return false;
	*measure = world_measure(world);
	return true;
}

int64_t engine_population(const struct engine *engine)
{
	return tiles_population(&engine->plane.tiles);
}

struct box engine_box(struct engine *engine)
{
	return tiles_box(&engine->plane.tiles);
}

bool engine_record(struct engine *engine, int64_t generations, bool exact, int32_t *populations,
                   struct error *error)
{
	if (!check_advance(engine->generation, generations, error))
		return false;
	engine->generation += generations;
	return tiles_record(&engine->plane.tiles, generations, exact, populations) ||
	       fail_memory(error);
}

void engine_free(struct engine *engine)
{
	if (!engine)
		return;
	thread_pool_stop(engine->pool);
	bounded_free(&engine->bounded);
	plane_free(&engine->plane);
	world_free(&engine->measured);
	free(engine);
}
