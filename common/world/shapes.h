/* The patterns that find.h searches for, each in all of its orientations. */
#ifndef SHAPES_H
#define SHAPES_H

#include "world.h"

/*
 * One pattern in one orientation. A copy of it must have the live cells (X), and must not have the
 * border (.), which is every other cell that touches one of them. The rest does not matter.
 *
 *       . . .
 *       . X . .
 *     . . . X .
 *     . X X X .
 *     . . . . .
 */
struct shape {
	struct cells live, border;
	struct size size; /* of the live cells' box, which starts at 0,0 */
};

/* No two are the same. {0} is empty. */
struct shapes {
	struct shape *items;
	size_t count, capacity;

	/* The longest side of any shape. No cell of a copy, or next to it, is farther from another. */
	int64_t reach;
};

/* Adds a world's live cells, turned and mirrored in every way. An empty world adds nothing. */
bool shapes_add(struct shapes *shapes, const struct world *pattern, struct error *error);

void shapes_free(struct shapes *shapes);

#endif
