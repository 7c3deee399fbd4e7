#include "edit.h"

#include "tree/tree.h"
#include "walk.h"

/* The flip of the root's square leaves the cells somewhere else, so they are then moved back. */
static bool flip_tree(struct world *world, unsigned flips, struct box target, struct error *error)
{
	struct measure flipped;

	tree_flip(&world->tree, flips);
	if (world->tree.failed || !tree_measure(&world->tree, &flipped))
		return fail_memory(error);
	tree_move(&world->tree, shift_between(box_corner(flipped.box), box_corner(target)), target);
	return world_finish_tree(world, error);
}

bool world_flipped_cells(const struct world *world, struct box box, unsigned flips,
                         struct cells *cells, struct error *error)
{
	for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);)
		if (!cells_add(cells, span_moved(walk.span, (struct point){-box.top, -box.left})))
			fail_memory(error);
	return (cells_flip(cells, box_size(box), flips) || fail_memory(error)) && !failed(error);
}

bool world_flip(struct world *world, unsigned flips, struct error *error)
{
	const struct box box = world_extent(world);
	const struct box target = box_at(box_corner(box), flip_size(box_size(box), flips));
	struct cells cells = {0};

	if (!flips)
		return true;
	if (!check_box(target, 0, error))
		return false;
	if (world->is_tree)
		return flip_tree(world, flips, target, error);
	world_flipped_cells(world, box, flips, &cells, error);
	world_reset(world, world->edge, target.rows, target.columns, error);
	for (size_t i = 0; i < cells.count && !failed(error); i++)
		world_add(world, span_moved(cells.spans[i], box_corner(box)), error);
	world_sort(world);
	cells_free(&cells);
	return !failed(error);
}
