/*
 * --beside. Two patterns touch if a cell of one is within 2 rows and 2 columns of a cell of the
 * other, for then the two have a neighbour in common. We widen the file's pattern by that much,
 * once. To test a frame is then just to intersect it with that, in whatever form or world it is.
 */
#include "operation.h"

#include "world/edit.h"

enum { TOUCHING_DISTANCE = 2 };

/* Adds a shifted copy of the cells, less any that would pass the limit on coordinates. */
static bool add_shifted(struct world *world, struct point shift, struct error *error)
{
	const struct box plane = box_grown((struct box){0, 0, 1, 1}, MAX_COORDINATE);
	struct world copy = {0};

	if (world_copy(&copy, world, error) &&
	    world_cut(&copy, box_moved(plane, (struct point){-shift.row, -shift.column}), true,
	              error) &&
	    world_move(&copy, shift, error))
		world_combine(world, &copy, COMBINE_OR, error);
	world_free(&copy);
	return !failed(error);
}

bool find_vicinity(struct world *vicinity, const struct world *pattern, struct error *error)
{
	static const struct point steps[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

	if (pattern->edge == EDGE_NONE)
		world_copy(vicinity, pattern, error);
	else
		world_copy_to_plane(vicinity, pattern, error);
	for (int i = 0; i < 4 * TOUCHING_DISTANCE && !failed(error); i++)
		add_shifted(vicinity, steps[i % 4], error);
	return !failed(error);
}
