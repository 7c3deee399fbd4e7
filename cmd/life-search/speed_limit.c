/*
 * How fast a rule lets anything move.
 *
 * Take a straight line, with all cells dead on one side of it. Only the 5x5 square around a cell
 * decides what it is two generations later. So by trying all ways to fill the other side of that
 * square, we learn how far beyond the line any pattern can then be. Under Conway's rule, a diagonal
 * line advances by only one cell in two generations. That proves that no ship goes faster than c/2
 * straight, or c/4 diagonally.
 */
#include "space.h"

#include <stdlib.h>

enum { SIDE = 5 };

/* Bit SIDE * row + column is a cell of the square. This is the 3x3 part with that top left. */
static unsigned part_of(uint32_t square, int row, int column)
{
	square >>= SIDE * row + column;
	return (square & 7) | (square >> SIDE & 7) << 3 | (square >> 2 * SIDE & 7) << 6;
}

static bool lives_two_later(const struct rule *rule, uint32_t square)
{
	unsigned next = 0;

	for (int i = 0; i < 9; i++)
		next |= (unsigned)rule_lives(rule, part_of(square, i / 3, i % 3)) << i;
	return rule_lives(rule, next);
}

/* Whether `normal.row * row + normal.column * column` can grow by `gain` in two generations. */
static bool can_advance(const struct rule *rule, struct point normal, int64_t gain)
{
	uint32_t behind = 0;

	for (int i = 0; i < SIDE * SIDE; i++)
		if (normal.row * (i / SIDE - 2) + normal.column * (i % SIDE - 2) <= -gain)
			behind |= UINT32_C(1) << i;
	for (uint32_t square = behind; square; square = (square - 1) & behind)
		if (lives_two_later(rule, square))
			return true;
	return false;
}

bool is_over_speed_limit(const struct rule *rule, struct motion motion)
{
	static const struct point normals[] = {{1, 0}, {1, 1}, {2, 1}};
	const int64_t far = greater(llabs(motion.down), llabs(motion.right));
	const int64_t near = lesser(llabs(motion.down), llabs(motion.right));

	if (far > motion.period)
		return true;
	for (size_t i = 0; i < sizeof normals / sizeof *normals && far > 0; i++) {
		const int64_t in_two_periods = 2 * (normals[i].row * far + normals[i].column * near);

		/* Some two generations must gain at least the average, rounded up. */
		if (!can_advance(rule, normals[i], (in_two_periods + motion.period - 1) / motion.period))
			return true;
	}
	return false;
}
