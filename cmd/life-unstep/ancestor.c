#include "unstep.h"

#include "frame/frame.h"
#include "tool/tool.h"
#include "world/edit.h"

bool ancestor_start(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                    struct error *error)
{
	const struct size size = box_size(world_bounds(frame));
	struct world *const world = &ancestor->world;

	world->generation = greater(frame->generation - generations, 0);
	world->rule = frame->rule;
	memcpy(world->name, frame->name, sizeof frame->name);
	return world_reset(world, frame->edge, size.rows, size.columns, error);
}

/* Whether the ancestor turns into the frame. The populations are compared first, which is cheap. */
static bool leads_to(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                     struct error *error)
{
	struct engine *const engine = ancestor->engine;
	struct world *const stepped = &ancestor->stepped;
	struct measure measure;

	return engine_load(engine, &ancestor->world, error) &&
	       engine_advance(engine, generations, error) && engine_measure(engine, &measure, error) &&
	       count_capped(measure.population) == world_population(frame) &&
	       engine_store(engine, stepped, error) &&
	       world_combine(stepped, frame, COMBINE_XOR, error) && world_population(stepped) == 0;
}

bool ancestor_write(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                    struct error *error)
{
	struct world *const world = &ancestor->world;

	world_sort(world);
	if (!leads_to(ancestor, frame, generations, error) ||
	    (world_tree(frame) && !world_to_tree(world, error)) || !frame_write(stdout, world, error))
		return false;
	flush_output();
	return true;
}

void ancestor_free(struct ancestor *ancestor)
{
	engine_free(ancestor->engine);
	world_free(&ancestor->world);
	world_free(&ancestor->stepped);
}
