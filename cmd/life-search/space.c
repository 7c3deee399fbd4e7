#include "space.h"

#include <stdlib.h>

bool is_faster_than_light(struct motion motion)
{
	return greater(llabs(motion.down), llabs(motion.right)) > motion.period;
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
unsigned face_upward(struct space *space)
{
	const struct motion motion = space->motion;
	const int64_t down = llabs(motion.down), right = llabs(motion.right);
	const unsigned flips = (right > down ? FLIP_DIAGONAL : 0) |
	                       (motion.down > 0 ? FLIP_UP_DOWN : 0) |
	                       (motion.right > 0 ? FLIP_LEFT_RIGHT : 0);

	space->motion = (struct motion){motion.period, -greater(down, right), -lesser(down, right)};
	space->size = flip_size(space->size, flips);
	return flips;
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
	const struct size size = {
		fit_side(whole, FLIP_UP_DOWN, whole->size.rows, wanted.rows),
		fit_side(whole, FLIP_LEFT_RIGHT, whole->size.columns, wanted.columns)};

	*subspace = (struct space){whole->motion, size, subspace->symmetry, whole->max_population};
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
