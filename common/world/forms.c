/* The functions of world.h that change the form in which a world holds its cells. */
#include "tree/tree.h"
#include "walk.h"

struct tree *world_start_tree(struct world *world)
{
	world->edge = EDGE_NONE;
	world->is_tree = true;
	tree_reset(&world->tree);
	return &world->tree;
}

bool world_finish_tree(struct world *world, struct error *error)
{
	tree_trim(&world->tree);
	if (!world->tree.failed && world->tree.level > MAX_LEVEL)
		return fail_coordinates(0, error);
	if (world->tree.failed || !tree_measure(&world->tree, &world->measure))
		return fail_memory(error);
	return check_box(world->measure.box, 0, error);
}

bool world_copy_tree(struct world *world, const struct tree *tree, struct error *error)
{
	tree_copy(world_start_tree(world), tree);
	return world_finish_tree(world, error);
}

bool world_format_tree(const struct world *world, struct node_text *nodes, struct error *error)
{
	return nodes_format(&world->tree, nodes) || fail_memory(error);
}

bool world_to_tree(struct world *world, struct error *error)
{
	if (world->is_tree)
		return true;
	tree_from_cells(world_start_tree(world), &world->cells);
	cells_free(&world->cells);
	return world_finish_tree(world, error);
}

bool world_to_list(struct world *world, struct error *error)
{
	if (!world->is_tree)
		return true;
	if (!check_population(world_population(world), 0, error))
		return false;
	world->is_tree = false;
	return tree_to_cells(&world->tree, &world->cells) || fail_memory(error);
}

bool world_copy_to_plane(struct world *to, const struct world *from, struct error *error)
{
	to->edge = EDGE_NONE;
	to->is_tree = false;
	to->cells.count = 0;
	for (struct walk walk = walk_start(from, EVERYWHERE, error); walk_next(&walk);)
		world_add(to, walk.span, error);
	return !failed(error);
}

/* A shallow copy: afterwards both worlds point to the same memory. */
static void take_cells(struct world *to, const struct world *from)
{
	to->edge = from->edge;
	to->grid = from->grid;
	to->cells = from->cells;
	to->is_tree = from->is_tree;
	to->tree = from->tree;
	to->measure = from->measure;
}

void world_swap_cells(struct world *a, struct world *b)
{
	struct world held;

	take_cells(&held, a);
	take_cells(a, b);
	take_cells(b, &held);
}
