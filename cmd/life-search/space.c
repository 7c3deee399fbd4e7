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

/* The symmetries that keep a shift are also kept by these flips, so the symmetry stays as it is. */
void face_upward(struct space *space)
{
	const struct motion motion = space->motion;
	const int64_t down = llabs(motion.down), right = llabs(motion.right);
	/* What does not move can face either way, and is searched quicker along its box than across. */
	const bool lies_across =
		!motion_shifts(motion) && !space->symmetry->maps && space->box.columns > space->box.rows;
	struct box *const box = &space->box;

	space->flips = (right > down || lies_across ? FLIP_DIAGONAL : 0) |
	               (motion.down > 0 ? FLIP_UP_DOWN : 0) | (motion.right > 0 ? FLIP_LEFT_RIGHT : 0);
	space->motion = (struct motion){motion.period, -greater(down, right), -lesser(down, right)};
	if (space->flips & FLIP_UP_DOWN)
		box->top = 1 - box->top - box->rows;
	if (space->flips & FLIP_LEFT_RIGHT)
		box->left = 1 - box->left - box->columns;
	if (space->flips & FLIP_DIAGONAL)
		*box = box_transposed(*box);
}

void add_space_cell(const struct space *space, struct point cell, struct world *world,
                    struct error *error)
{
	cell = flip_point(point_moved(cell, box_corner(space->box)), (struct size){1, 1}, space->flips);
	world_add(world, span_of_cell(cell), error);
}

bool allows_symmetry(const struct space *whole, const struct symmetry *symmetry)
{
	return !(whole->symmetry->maps & ~symmetry->maps) && keeps_shift(symmetry, whole->motion);
}

/*
 * If the whole space's symmetry reverses a side, its centre lies on a cell or between two, as the
 * side is odd or even. A subspace must have the same centre, and so the same parity.
 */
static int64_t fit_side(const struct space *whole, enum flip reversal, int64_t side, int64_t wanted)
{
	wanted = lesser(wanted, side);
	for (unsigned maps = whole->symmetry->maps; maps; maps &= maps - 1)
		if ((unsigned)lowest_bit(maps) & reversal)
			return wanted - (side - wanted) % 2;
	return wanted;
}

bool fit_subspace(const struct space *whole, struct size wanted, struct space *subspace)
{
	const struct size size = {fit_side(whole, FLIP_UP_DOWN, whole->box.rows, wanted.rows),
	                          fit_side(whole, FLIP_LEFT_RIGHT, whole->box.columns, wanted.columns)};
	const struct symmetry *const symmetry = subspace->symmetry;

	*subspace = *whole;
	subspace->box = box_at(box_corner(whole->box), size);
	subspace->symmetry = symmetry;
	return size.rows > 0 && size.columns > 0 &&
	       (size.rows == size.columns || !needs_square(subspace->symmetry));
}

int64_t next_prime_factor(int64_t number, int64_t after)
{
	for (int64_t factor = 2; factor <= number; factor++) {
		if (number % factor == 0 && factor > after)
			return factor;
		while (number % factor == 0)
			number /= factor;
	}
	return 0;
}
