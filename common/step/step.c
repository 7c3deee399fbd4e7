/* Passes each call of step.h on to the engine for the loaded world: bounded, or the plane. */
#include "step.h"

#include "bounded/bounded.h"
#include "plane.h"

#include <stdlib.h>

struct engine {
	struct stepper stepper;
	struct thread_pool *pool; /* started by the first bounded world */

	/* The loaded world. Its cells are in `bounded` or in `plane`, as its edge says. */
	int64_t first_generation, generation;
	struct rule rule;
	enum edge edge;
	struct bounded bounded;
	struct plane plane;

	struct world scratch; /* for engine_measure */
};

struct engine *engine_new(struct engine_options options, struct error *error)
{
	struct engine *const engine = malloc(sizeof *engine);
	const struct kernel *kernel = kernel_best();

	if (!engine) {
		fail_memory(error);
		return NULL;
	}
	while (options.lanes && kernel->lanes > options.lanes)
		kernel = kernel->narrower;
	if (!options.memory)
		options.memory = (size_t)DEFAULT_MEBIBYTES << 20;
	*engine = (struct engine){
		.stepper = {.options = options, .kernel = kernel, .circuit = circuit_for(RULE_CONWAY)},
		.rule = RULE_CONWAY,
	};
	return engine;
}

static void set_rule(struct engine *engine, struct rule rule)
{
	if (!rule_equal(engine->rule, rule))
		engine->stepper.circuit = circuit_for(rule);
	engine->rule = rule;
}

/* A load that may go on reading the world's own list, until the first advance or store. */
static bool borrow(struct engine *engine, const struct world *world, struct error *error)
{
	const struct stepper *const stepper = &engine->stepper;

	set_rule(engine, world->rule);
	engine->first_generation = engine->generation = world->generation;
	engine->edge = world->edge;
	if (world->edge == EDGE_NONE)
		return plane_load(&engine->plane, world, stepper, error);
	if (!engine->pool && stepper->options.threads > 1)
		engine->pool = thread_pool_start(stepper->options.threads);
	return bounded_load(&engine->bounded, world, stepper) || fail_memory(error);
}

bool engine_load(struct engine *engine, const struct world *world, struct error *error)
{
	return borrow(engine, world, error) &&
	       (world->edge != EDGE_NONE || plane_copy_list(&engine->plane) || fail_memory(error));
}

/* How many more generations the caller has said that it will ask for. */
static int64_t generations_to_come(const struct engine *engine)
{
	const int64_t done = engine->generation - engine->first_generation;

	return greater(0, engine->stepper.options.horizon - done);
}

bool engine_advance(struct engine *engine, int64_t generations, struct error *error)
{
	if (!check_advance(engine->generation, generations, error))
		return false;
	engine->generation += generations;
	engine->stepper.target = engine->generation;
	if (engine->edge == EDGE_NONE)
		return plane_advance(&engine->plane, generations, generations_to_come(engine), error);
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
	return bounded_store(&engine->bounded, &world->grid) || fail_memory(error);
}

bool engine_step(struct engine *engine, struct world *world, int64_t generations,
                 struct error *error)
{
	const bool is_tall = world->edge != EDGE_NONE && world->grid.rows > STRIP_ROWS + 2;

	if (generations != 1 || !is_tall)
		return borrow(engine, world, error) && engine_advance(engine, generations, error) &&
		       engine_store(engine, world, error);
	if (!check_advance(world->generation, 1, error))
		return false;
	set_rule(engine, world->rule);
	if (!step_in_strips(&engine->bounded, world, &engine->stepper))
		return fail_memory(error);
	engine->stepper.target = ++world->generation;
	stepper_report(&engine->stepper, 0, true);
	return true;
}

bool engine_measure(struct engine *engine, struct measure *measure, struct error *error)
{
	if (engine->edge == EDGE_NONE)
		return plane_measure(&engine->plane, measure, error);
	if (!engine_store(engine, &engine->scratch, error))
		return false;
	*measure = world_measure(&engine->scratch);
	return true;
}

int64_t engine_generation(const struct engine *engine)
{
	return engine->generation;
}

void engine_free(struct engine *engine)
{
	if (!engine)
		return;
	thread_pool_stop(engine->pool);
	bounded_free(&engine->bounded);
	plane_free(&engine->plane);
	world_free(&engine->scratch);
	free(engine);
}
