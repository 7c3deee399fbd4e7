/*
 * Each operation hands a tree to tree/tree_edit.c. For a grid or a list it walks over the live
 * cells, adds what they become to an empty world, and then swaps that in.
 */
#include "edit.h"

#include "tree/tree.h"
#include "walk.h"

/* Makes `result` an empty world with the same edge and size as `world`. */
static bool start_result(struct world *result, const struct world *world, struct error *error)
{
	const struct size size = box_size(world_bounds(world));

	return world_reset(result, world->edge, size.rows, size.columns, error);
}

/* Gives the world the result's cells, unless there was a failure. It frees the result. */
static bool take_result(struct world *world, struct world *result, const struct error *error)
{
	if (!failed(error)) {
		world_sort(result);
		world_swap_cells(world, result);
	}
	world_free(result);
	return !failed(error);
}

bool world_copy(struct world *to, const struct world *from, struct error *error)
{
	to->generation = from->generation;
	to->rule = from->rule;
	memcpy(to->name, from->name, strlen(from->name) + 1);
	if (from->is_tree)
		return world_copy_tree(to, &from->tree, error);
	if (start_result(to, from, error))
		for (struct walk walk = walk_start(from, EVERYWHERE, error); walk_next(&walk);)
			world_add(to, walk.span, error);
	return !failed(error);
}

/* Refuses cells that would lie beyond a wall, or beyond the limit of the plane. */
static bool check_fit(const struct world *world, struct box box, struct error *error)
{
	if (world->edge == EDGE_DEAD && !box_holds(world_bounds(world), box))
		return fail(error, 0, "a cell would lie beyond the wall") ||
		       advise(error, "life-parse --size or --edge none, for more room");
	return world->edge != EDGE_NONE || check_box(box, 0, error);
}

/* A shift that has the same effect, and is small enough to add to a coordinate without overflow. */
static struct point reduced_shift(const struct world *world, struct point shift)
{
	const int64_t too_far = 3 * MAX_COORDINATE; /* it takes any cell beyond the limit */

	if (world->edge == EDGE_WRAP)
		return point_wrapped(shift, box_size(world_bounds(world)));
	return (struct point){greater(-too_far, lesser(shift.row, too_far)),
	                      greater(-too_far, lesser(shift.column, too_far))};
}

bool world_move(struct world *world, struct point shift, struct error *error)
{
	shift = reduced_shift(world, shift);
	const struct box target = box_moved(world_box(world), shift);
	struct world result = {0};

	if (!target.rows)
		return true;
	if (!check_fit(world, target, error))
		return false;
	if (world->is_tree) {
		tree_move(&world->tree, shift, target);
		return world_finish_tree(world, error);
	}
	start_result(&result, world, error);
	for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);)
		world_add_wrapped(&result, span_moved(walk.span, shift), error);
	return take_result(world, &result, error);
}

bool world_cut(struct world *world, struct box box, bool keep, struct error *error)
{
	struct world result = {0};

	if (world->is_tree) {
		tree_cut(&world->tree, box, keep);
		return world_finish_tree(world, error);
	}
	start_result(&result, world, error);
	for (struct walk walk = walk_start(world, keep ? box : EVERYWHERE, error); walk_next(&walk);) {
		if (!keep)
			walk.span.bits &= ~span_within(walk.span, box);
		world_add(&result, walk.span, error);
	}
	return take_result(world, &result, error);
}

/* Combines two worlds on the plane as trees, converting whichever is not one yet. */
static bool combine_trees(struct world *world, const struct world *other, enum combination how,
                          struct error *error)
{
	struct world copy = {0};

	if (!other->is_tree && world_copy_to_plane(&copy, other, error) && world_to_tree(&copy, error))
		other = &copy;
	if (!failed(error) && world_to_tree(world, error)) {
		tree_combine(&world->tree, &other->tree, how);
		world_finish_tree(world, error);
	}
	world_free(&copy);
	return !failed(error);
}

/*
 * Walks both worlds side by side, as in a merge sort. Spans start at multiples of 64 in every form,
 * so two of them either lie at the same place or do not overlap.
 */
static void merge(struct world *result, const struct world *a, const struct world *b,
                  enum combination how, struct error *error)
{
	struct walk walk_a = walk_start(a, EVERYWHERE, error);
	struct walk walk_b = walk_start(b, world_bounds(a), error);
	bool more_a = walk_next(&walk_a), more_b = walk_next(&walk_b);

	while (more_a || more_b) {
		const bool take_a = more_a && (!more_b || span_order(walk_a.span, walk_b.span) <= 0);
		const bool take_b = more_b && (!more_a || span_order(walk_a.span, walk_b.span) >= 0);
		struct span span = take_a ? walk_a.span : walk_b.span;

		span.bits = combine_bits(take_a ? walk_a.span.bits : 0, take_b ? walk_b.span.bits : 0, how);
		world_add(result, span, error);
		if (take_a)
			more_a = walk_next(&walk_a);
		if (take_b)
			more_b = walk_next(&walk_b);
	}
}

bool world_combine(struct world *world, const struct world *other, enum combination how,
                   struct error *error)
{
	const bool adds_cells = how == COMBINE_OR || how == COMBINE_XOR;
	struct world result = {0}, wrapped = {0};

	if (world->edge == EDGE_NONE && (world->is_tree || other->is_tree))
		return combine_trees(world, other, how, error);
	if (adds_cells && !check_fit(world, world_box(other), error))
		return false;
	if (world->edge == EDGE_WRAP && start_result(&wrapped, world, error)) {
		torus_add_world(&wrapped.grid, other, error);
		other = &wrapped;
	}
	if (start_result(&result, world, error))
		merge(&result, world, other, how, error);
	world_free(&wrapped);
	if (!take_result(world, &result, error))
		return false;
	return !world_is_long_list(world, MAX_POPULATION) || world_to_tree(world, error);
}
