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

bool ancestor_load(struct ancestor *ancestor, const struct world *world, struct error *error)
{
	struct world first = *world; /* the same cells, which are only read */

	first.generation = 0;
	return engine_load(ancestor->engine, &first, error);
}

/* A grid is compared as it is. On the plane the populations come first, as they cost less. */
bool ancestor_has_reached(struct ancestor *ancestor, const struct world *frame, struct error *error)
{
	struct world *const stepped = &ancestor->stepped;
	struct measure measure;

	if (frame->edge != EDGE_NONE)
		return engine_store(ancestor->engine, stepped, error) && world_equal(stepped, 0, 0, frame);
	return engine_measure(ancestor->engine, &measure, error) &&
	       count_capped(measure.population) == world_population(frame) &&
	       engine_store(ancestor->engine, stepped, error) &&
	       world_combine(stepped, frame, COMBINE_XOR, error) && world_population(stepped) == 0;
}

bool ancestor_write(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                    struct error *error)
{
	struct world *const world = &ancestor->world;

	world_sort(world);
	if (!ancestor_load(ancestor, world, error) ||
	    !engine_advance(ancestor->engine, generations, error) ||
	    !ancestor_has_reached(ancestor, frame, error) ||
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
