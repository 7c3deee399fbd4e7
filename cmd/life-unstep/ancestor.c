#include "unstep.h"

#include "frame/frame.h"
#include "tool/tool.h"

#include <string.h>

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

bool ancestor_write(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                    struct error *error)
{
	struct world *const world = &ancestor->world;

	world_sort(world);
	if (!ancestor_load(ancestor, world, error) ||
	    !engine_advance(ancestor->engine, generations, error) ||
	    !engine_has_cells(ancestor->engine, frame, &ancestor->stepped, error) ||
	    (world_tree(frame) && !world_to_tree(world, error)) || !frame_write(stdout, world, error))
		return false;
	flush_output();
	return true;
}

void ancestor_free(struct ancestor *ancestor)
{
	analysis_free(ancestor->fates);
	engine_free(ancestor->engine);
	world_free(&ancestor->world);
	world_free(&ancestor->stepped);
}
