/*
 * --find: the copies of some patterns in a world, such as all its gliders.
 *
 *     shapes.c   turns and mirrors the patterns
 *     match.c    searches a grid or a list
 *     find.c     searches a tree, with the help of match.c
 */
#ifndef FIND_H
#define FIND_H

#include "base/pool.h"
#include "world/world.h"

/*
 * One pattern in one orientation. A copy of it must have the live cells (X), and must not have the
 * border (.), which is every other cell that is adjacent to one of them. The rest does not matter.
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
	struct key_set keys; /* the live cells of each */

	/* The longest side of any shape. No cell of a copy, or next to it, is farther from another. */
	int64_t reach;
};

/* Adds a world's live cells, turned and mirrored in every way. An empty world adds nothing. */
bool shapes_add(struct shapes *shapes, const struct world *pattern, struct error *error);

void shapes_free(struct shapes *shapes);

/* For a grid or list: gives `found` its edge and size, and only its copies of the shapes. */
bool match_shapes(const struct world *world, const struct shapes *shapes, struct world *found,
                  struct error *error);

/*
 * Kills every cell that is not part of a copy of one of the shapes. Cells beyond a wall count as
 * dead, and on a torus a copy may lie across an edge. The world keeps its form.
 */
bool world_find(struct world *world, const struct shapes *shapes, struct error *error);

#endif
