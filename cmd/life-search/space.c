#include "space.h"

#include <stdlib.h>

/* One generation must lie in the box, and the next, shifted, at most a cell outside it. */
bool may_have_objects(const struct space *space)
{
	return !is_over_speed_limit(&space->rule, space->motion) &&
	       llabs(space->motion.down) <= space->box.rows &&
	       llabs(space->motion.right) <= space->box.columns;
}

bool keeps_shift(const struct symmetry *symmetry, struct motion motion)
{
	for (unsigned maps = symmetry->maps; maps; maps &= maps - 1) {
		const struct point shift = {motion.down, motion.right};
		const struct point image =
			flip_point(shift, (struct size){1, 1}, (unsigned)lowest_bit(maps));

		if (image.row != shift.row || image.column != shift.column)
			return false;
	}
	return true;
}

/* Undoes the flips, which are about the cell 0,0. */
static struct box to_search_coordinates(struct box box, unsigned flips)
{
	if (flips & FLIP_UP_DOWN)
		box.top = 1 - box.top - box.rows;
	if (flips & FLIP_LEFT_RIGHT)
		box.left = 1 - box.left - box.columns;
	return flips & FLIP_DIAGONAL ? box_transposed(box) : box;
}

static struct point to_user_coordinates(const struct space *space, struct point cell)
{
	return flip_point(point_moved(cell, box_corner(space->box)), (struct size){1, 1}, space->flips);
}

/* The symmetries that keep a shift are also kept by these flips, so the symmetry stays as it is. */
void face_upward(struct space *space)
{
	const struct motion motion = space->motion;
	const int64_t down = llabs(motion.down), right = llabs(motion.right);
	/* What does not move can face either way, and is searched quicker along its box than across. */
	const bool lies_across =
		!motion_shifts(motion) && !space->symmetry->maps && space->box.columns > space->box.rows;

	space->flips = (right > down || lies_across ? FLIP_DIAGONAL : 0) |
	               (motion.down > 0 ? FLIP_UP_DOWN : 0) | (motion.right > 0 ? FLIP_LEFT_RIGHT : 0);
	space->motion = (struct motion){motion.period, -greater(down, right), -lesser(down, right)};
	space->box = to_search_coordinates(space->box, space->flips);
	space->core = to_search_coordinates(space->core, space->flips);
}

enum given_cell given_at(const struct given *given, int64_t generation, struct point cell)
{
	const struct box box = given->box;

	if (!box_holds(box, box_at(cell, (struct size){1, 1})))
		return GIVEN_DEAD;
	if (generation >= given->generations)
		return GIVEN_FREE;
	return given->cells[generation * area_of(box) + box_index(box, cell)];
}

enum given_cell given_in(const struct space *space, int64_t generation, struct point cell)
{
	return given_at(space->given, generation, to_user_coordinates(space, cell));
}

bool find_core(struct space *space)
{
	const struct box box = {0, 0, space->box.rows, space->box.columns};
	struct box core = {0};
	bool is_symmetric = box.rows == box.columns || !needs_square(space->symmetry);

	for (int64_t i = 0; i < space->given->generations * area_of(box); i++) {
		const int64_t generation = i / area_of(box);
		const struct point cell = box_cell(box, i % area_of(box));

		if (given_in(space, generation, cell) != GIVEN_LIVE)
			continue;
		core = box_union(core, box_at(cell, (struct size){1, 1}));
		for (unsigned maps = space->symmetry->maps; maps; maps &= maps - 1) {
			const struct point image = flip_point(cell, box_size(box), (unsigned)lowest_bit(maps));
			const enum given_cell there = given_in(space, generation, image);

			is_symmetric &= there == GIVEN_LIVE || there == GIVEN_FREE;
			core = box_union(core, box_at(image, (struct size){1, 1}));
		}
	}
	if (is_symmetric)
		space->core = box_moved(core, box_corner(space->box));
	return is_symmetric;
}

void add_space_cell(const struct space *space, struct point cell, struct world *world,
                    struct error *error)
{
	cell = to_user_coordinates(space, cell);
	if (check_coordinates(cell.row, cell.column, 0, error))
		world_add(world, span_of_cell(cell), error);
}

bool allows_symmetry(const struct space *whole, const struct symmetry *symmetry)
{
	return !(whole->symmetry->maps & ~symmetry->maps) && keeps_shift(symmetry, whole->motion);
}

struct space symmetric_space(const struct space *whole, const struct symmetry *symmetry)
{
	struct space space = *whole;

	space.symmetry = symmetry;
	/*
	 * If this fails, the core stays that of the whole, and so centred on the axes of its symmetry.
	 */
	if (space.given)
		find_core(&space);
	space.box = (struct box){0};
	return space;
}

/*
 * If a symmetry reverses a side, its centre lies on a cell or between two, as the side is odd or
 * even. A subspace must keep the centre of a symmetric whole, and that of its core. This returns
 * the length whose parity its side must then have, or 0 if it may have either.
 */
static int64_t parity_length(const struct space *whole, const struct space *subspace,
                             enum flip reversal)
{
	const struct box box = whole->given ? subspace->core : whole->box;

	for (unsigned maps = (whole->given ? subspace : whole)->symmetry->maps; maps; maps &= maps - 1)
		if ((unsigned)lowest_bit(maps) & reversal)
			return reversal == FLIP_UP_DOWN ? box.rows : box.columns;
	return 0;
}

bool allows_columns(const struct space *whole, const struct space *subspace, int64_t columns)
{
	const int64_t length = parity_length(whole, subspace, FLIP_LEFT_RIGHT);

	return !length || (length - columns) % 2 == 0;
}

/* The rows of the subspace's box. The columns go the same way, with all boxes transposed. */
static struct box fit_rows(struct box whole, struct box core, int64_t wanted,
                           int64_t centred_length)
{
	int64_t rows = lesser(greater(wanted, core.rows), whole.rows);

	rows -= centred_length && (rows - centred_length) % 2;
	const int64_t top = core.rows ? core.top - (rows - core.rows) / 2 : whole.top;

	return (struct box){lesser(greater(top, whole.top), whole.top + whole.rows - rows),
	                    .rows = rows};
}

bool fit_subspace(const struct space *whole, struct size wanted, struct space *subspace)
{
	const struct box core = subspace->core;
	const struct box down =
		fit_rows(whole->box, core, wanted.rows, parity_length(whole, subspace, FLIP_UP_DOWN));
	const struct box across =
		fit_rows(box_transposed(whole->box), box_transposed(core), wanted.columns,
	             parity_length(whole, subspace, FLIP_LEFT_RIGHT));

	subspace->box = (struct box){down.top, across.top, down.rows, across.rows};
	return down.rows > 0 && across.rows > 0 &&
	       (down.rows == across.rows || !needs_square(subspace->symmetry));
}
