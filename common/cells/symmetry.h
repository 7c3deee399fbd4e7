/* The symmetries that a rectangle of cells can have. */
#ifndef SYMMETRY_H
#define SYMMETRY_H

#include "flip.h"

struct symmetry {
	const char *name;
	unsigned maps; /* bit f is 1 if the flips f, other than 0, map the cells to themselves */
};

enum { SYMMETRY_COUNT = 8 };

/* The first is no symmetry, and a row without a name ends the table. */
extern const struct symmetry symmetries[SYMMETRY_COUNT + 1];

/* Whether the symmetry swaps rows and columns, which only a square allows. */
bool needs_square(const struct symmetry *symmetry);

/*
 * Of the cells that a symmetry maps to each other, the first in reading order. The rectangle starts
 * at 0,0, and the cell may lie outside it.
 */
struct point first_image(unsigned maps, struct size size, struct point cell);

#endif
