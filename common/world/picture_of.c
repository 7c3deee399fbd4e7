#include "picture_of.h"

#include "walk.h"

const struct grid *picture_of(const struct world *world, struct box view, struct grid *scratch,
                              struct error *error)
{
	const struct box room = world_room(world);

	if (box_holds(view, room) && box_holds(room, view))
		return &world->grid;
	if (!grid_reset(scratch, view.rows, view.columns))
		fail_memory(error);
	for (struct walk walk = walk_start(world, view, error); walk_next(&walk);)
		grid_add(scratch, walk.span.row - view.top, walk.span.column - view.left, walk.span.bits);
	return failed(error) ? NULL : scratch;
}
