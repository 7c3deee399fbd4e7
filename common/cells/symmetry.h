/* The symmetries that a rectangle of cells can have. */
#ifndef SYMMETRY_H
#define SYMMETRY_H

#include "base/bits.h"
#include "flip.h"

struct symmetry {
	const char *name;

	/*
	 * The set of turns and mirrors that map the cells to themselves. Each is a combination f of
	 * FLIP_ bits, from 1 to 7, and is stored as 1 << f. So D2+ has just 1 << FLIP_LEFT_RIGHT.
	 */
	unsigned maps;
};

enum { SYMMETRY_COUNT = 8 };

/* The first is no symmetry, and a row without a name ends the table. */
extern const struct symmetry symmetries[SYMMETRY_COUNT + 1];

/* How many images a cell can have, with itself. */
static inline int symmetry_order(const struct symmetry *symmetry)
{
	return 1 + count_bits(symmetry->maps);
}

/* Whether the symmetry swaps rows and columns, which only a square allows. */
bool needs_square(const struct symmetry *symmetry);

/*
 * Of the cells that a symmetry maps to each other, the first in reading order. The rectangle starts
 * at 0,0, and the cell may lie outside it.
 */
struct point first_image(unsigned maps, struct size size, struct point cell);

#endif
