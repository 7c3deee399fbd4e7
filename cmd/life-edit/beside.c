/*
 * --beside. Two patterns touch if a cell of one is within 2 rows and 2 columns of a cell of the
 * other, for then the two have a neighbour in common.
 *
 * We go through the smaller pattern, and look up the cells around it in the other. A tree may have
 * too many cells for that, and on a torus cells also touch across the edge. In those cases we widen
 * the file's pattern by 2 cells, and intersect the two.
 */
#include "edit.h"

#include "world/walk.h"

enum { TOUCHING_DISTANCE = 2 };

/* Whether the world, a grid or a list, has a cell that touches one of the list's. */
static bool list_touches(const struct cells *list, const struct world *world)
{
	for (size_t i = 0; i < list->count; i++) {
		const struct span span = list->spans[i];
		const struct lookup lookup =
			lookup_start(world, span.row - TOUCHING_DISTANCE, span.row + TOUCHING_DISTANCE);
		const struct box shifts =
			box_grown((struct box){span.row, span.column, 1, 1}, TOUCHING_DISTANCE);

		if (world->edge == EDGE_NONE && lookup.nearby.count == 0)
			continue;
		for (int64_t j = 0; j < area_of(shifts); j++)
			if (lookup_bits(&lookup, box_cell(shifts, j)) & span.bits)
				return true;
	}
	return false;
}

/* Adds a shifted copy of the cells, less any that would pass the limit on coordinates. */
static void add_shifted(struct world *world, struct point shift, struct error *error)
{
	const struct box plane = box_grown((struct box){0, 0, 1, 1}, MAX_COORDINATE);
	struct world copy = {0};

	if (world_copy(&copy, world, error) &&
	    world_cut(&copy, box_moved(plane, (struct point){-shift.row, -shift.column}), true,
	              error) &&
	    world_move(&copy, shift, error))
		world_combine(world, &copy, COMBINE_OR, error);
	world_free(&copy);
}

/* Widens the file's frames up to this one, unless that has been done. */
static void widen_frames(struct operation *operation, size_t last, struct error *error)
{
	static const struct point steps[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
	struct world wide = {0};

	while (operation->widened.count <= last && !failed(error) &&
	       world_copy(&wide, store_get(&operation->others, operation->widened.count), error)) {
		for (int i = 0; i < 4 * TOUCHING_DISTANCE && !failed(error); i++)
			add_shifted(&wide, steps[i % 4], error);
		if (!failed(error))
			store_add(&operation->widened, &wide, error);
	}
	world_free(&wide);
}

bool is_apart(struct operation *operation, size_t index, const struct world *world,
              struct error *error)
{
	const struct world *const other = store_get(&operation->others, index);

	if (world->edge == EDGE_WRAP || world_tree(world) || world_tree(other)) {
		widen_frames(operation, index, error);
		return !failed(error) &&
		       world_combines_to_nothing(world, store_get(&operation->widened, index), COMBINE_AND,
		                                 error);
	}
	if (world_list(world) && world_list(world)->count < world_list(other)->count)
		return !list_touches(world_list(world), other);
	return !list_touches(world_list(other), world);
}
