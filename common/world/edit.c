#include "edit.h"

#include "tree/tree_edit.h"
#include "walk.h"

static int64_t wrapped(int64_t place, int64_t size)
{
	return place - floor_divide(place, size) * size;
}

/* An empty world of the same kind, with its sides swapped if need be. */
static bool start_like(struct world *result, struct world *world, bool swapped, struct error *error)
{
	const struct box room = world_bounds(world);

	return world_reset(result, world->edge, swapped ? room.columns : room.rows,
	                   swapped ? room.rows : room.columns, error);
}

/* Gives the world the result's cells, unless there was a failure. It frees the result. */
static bool finish(struct world *world, struct world *result, const struct error *error)
{
	if (!failed(error)) {
		world_sort(result);
		world_swap_cells(world, result);
	}
	world_free(result);
	return !failed(error);
}

/* Adds the cells in `box`, flipped about 0,0 and then moved, to a grid or a list. */
static void add_mapped(struct world *to, const struct world *from, struct box box, unsigned flips,
                       struct point shift, struct error *error)
{
	const struct box room = world_bounds(to);
	const bool wrap = to->edge == EDGE_WRAP;

	for (struct walk walk = walk_start(from, box, error); walk_next(&walk);) {
		const struct span span = walk.span;

		if (!flips && !wrap)
			world_add(to, span_moved(span, shift), error);
		for (uint64_t bits = flips || wrap ? span.bits : 0; bits; bits &= bits - 1) {
			const struct point cell =
				flip_point((struct point){span.row, span.column + lowest_bit(bits)},
			               (struct size){1, 1}, flips);
			struct span moved = span_moved((struct span){cell.row, cell.column, 1}, shift);

			if (wrap)
				moved = (struct span){wrapped(moved.row, room.rows),
				                      wrapped(moved.column, room.columns), 1};
			world_add(to, moved, error);
		}
	}
}

bool world_flip(struct world *world, unsigned flips, struct error *error)
{
	const struct box box = world_extent(world);
	const struct box source = flips & FLIP_DIAGONAL ? box_transposed(box) : box;
	const struct box target = {box.top, box.left, source.rows, source.columns};
	struct world result = {0};
	struct measure now;

	if (!check_box(target, 0, error))
		return false;
	if (world->is_tree) {
		tree_flip(&world->tree, flips);
		if (world->tree.failed || !tree_measure(&world->tree, &now))
			return fail_memory(error);
		tree_move(&world->tree, box.top - now.box.top, box.left - now.box.left, target);
		return world_finish_tree(world, error);
	}
	const struct point shift = {
		.row = box.top + (flips & FLIP_UP_DOWN ? source.top + source.rows - 1 : -source.top),
		.column =
			box.left + (flips & FLIP_LEFT_RIGHT ? source.left + source.columns - 1 : -source.left),
	};

	if (start_like(&result, world, flips & FLIP_DIAGONAL, error))
		add_mapped(&result, world, EVERYWHERE, flips, shift, error);
	return finish(world, &result, error);
}

/* Whether cells in this box may go into the world. */
static bool check_fit(const struct world *world, struct box box, struct error *error)
{
	if (world->edge == EDGE_DEAD && !box_holds(world_bounds(world), box))
		return fail(error, 0, "a cell would lie beyond the wall") ||
		       advise(error, "life-parse --size or --edge none, for more room");
	return world->edge != EDGE_NONE || check_box(box, 0, error);
}

/* Any shift beyond this loses every cell, and a smaller one cannot overflow. */
static int64_t capped(int64_t shift)
{
	return greater(-3 * MAX_COORDINATE, lesser(shift, 3 * MAX_COORDINATE));
}

bool world_move(struct world *world, struct point wanted, struct error *error)
{
	const struct box room = world_bounds(world), box = world_box(world);
	const bool wrap = world->edge == EDGE_WRAP;
	const struct point shift = {.row = wrap ? wanted.row % room.rows : capped(wanted.row),
	                            .column =
	                                wrap ? wanted.column % room.columns : capped(wanted.column)};
	const struct box target = box_moved(box, shift);
	struct world result = {0};

	if (!box.rows || !check_fit(world, target, error))
		return !box.rows;
	if (world->is_tree) {
		tree_move(&world->tree, shift.row, shift.column, target);
		return world_finish_tree(world, error);
	}
	if (start_like(&result, world, false, error))
		add_mapped(&result, world, EVERYWHERE, 0, shift, error);
	return finish(world, &result, error);
}

bool world_cut(struct world *world, struct box box, bool keep, struct error *error)
{
	struct world result = {0};

	if (world->is_tree) {
		tree_cut(&world->tree, box, keep);
		return world_finish_tree(world, error);
	}
	start_like(&result, world, false, error);
	for (struct walk walk = walk_start(world, keep ? box : EVERYWHERE, error); walk_next(&walk);) {
		walk.span.bits ^= keep ? 0 : span_within(walk.span, box);
		world_add(&result, walk.span, error);
	}
	return finish(world, &result, error);
}

static bool combine_trees(struct world *world, const struct world *other, enum combination how,
                          struct error *error)
{
	struct world copy = {0};

	if (world_to_tree(world, error) &&
	    (other->is_tree ||
	     (world_copy_to_plane(&copy, other, error) && world_to_tree(&copy, error)))) {
		tree_combine(&world->tree, other->is_tree ? &other->tree : &copy.tree, how);
		world_finish_tree(world, error);
	}
	world_free(&copy);
	return !failed(error);
}

/* Spans start at multiples of 64 in grids and lists alike, so two walks can be merged. */
static void merge(struct world *to, const struct world *a, const struct world *b, struct box box,
                  enum combination how, struct error *error)
{
	struct walk these = walk_start(a, EVERYWHERE, error), those = walk_start(b, box, error);

	for (bool more_a = walk_next(&these), more_b = walk_next(&those); more_a || more_b;) {
		const int first = !more_b ? -1 : !more_a ? 1 : span_order(these.span, those.span);
		struct span span = first <= 0 ? these.span : those.span;

		span.bits =
			combine_bits(first <= 0 ? these.span.bits : 0, first >= 0 ? those.span.bits : 0, how);
		world_add(to, span, error);
		more_a = first <= 0 ? walk_next(&these) : more_a;
		more_b = first >= 0 ? walk_next(&those) : more_b;
	}
}

bool world_combine(struct world *world, const struct world *other, enum combination how,
                   struct error *error)
{
	struct world result = {0}, folded = {0};

	if (world->edge == EDGE_NONE && (world->is_tree || other->is_tree))
		return combine_trees(world, other, how, error);
	if ((how == COMBINE_OR || how == COMBINE_XOR) && !check_fit(world, world_box(other), error))
		return false;
	if (world->edge == EDGE_WRAP && start_like(&folded, world, false, error)) {
		add_mapped(&folded, other, EVERYWHERE, 0, (struct point){0}, error);
		other = &folded;
	}
	if (start_like(&result, world, false, error))
		merge(&result, world, other, world_bounds(world), how, error);
	world_free(&folded);
	return finish(world, &result, error) &&
	       (world->edge != EDGE_NONE || world_population(world) <= MAX_POPULATION ||
	        world_to_tree(world, error));
}
