#include "symmetry.h"

/* Sets of turns and mirrors, for `maps`. */
enum {
	HALF_TURN = 1 << (FLIP_LEFT_RIGHT | FLIP_UP_DOWN),
	QUARTER_TURNS = 1 << (FLIP_DIAGONAL | FLIP_LEFT_RIGHT) | 1 << (FLIP_DIAGONAL | FLIP_UP_DOWN),
	MIRRORS = 1 << FLIP_LEFT_RIGHT | 1 << FLIP_UP_DOWN,
	DIAGONALS = 1 << FLIP_DIAGONAL | 1 << (FLIP_DIAGONAL | FLIP_LEFT_RIGHT | FLIP_UP_DOWN),
};

const struct symmetry symmetries[] = {
	{"C1", 0},
	{"C2", HALF_TURN},
	{"C4", HALF_TURN | QUARTER_TURNS},
	{"D2+", 1 << FLIP_LEFT_RIGHT},
	{"D2x", 1 << FLIP_DIAGONAL},
	{"D4+", HALF_TURN | MIRRORS},
	{"D4x", HALF_TURN | DIAGONALS},
	{"D8", HALF_TURN | QUARTER_TURNS | MIRRORS | DIAGONALS},
	{0},
};

bool needs_square(const struct symmetry *symmetry)
{
	return symmetry->maps & (QUARTER_TURNS | DIAGONALS);
}

struct point first_image(unsigned maps, struct size size, struct point cell)
{
	struct point first = cell;

	for (; maps; maps &= maps - 1) {
		const struct point image = flip_point(cell, size, (unsigned)lowest_bit(maps));

		if (point_before(image, first))
			first = image;
	}
	return first;
}
