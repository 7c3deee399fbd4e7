/*
 * Visits the live cells of a world that lie in a box, whatever the world's form. They come in
 * reading order, as spans that start at multiples of 64:
 *
 *     for (struct walk walk = walk_start(world, box, error); walk_next(&walk);)
 *         use(walk.span);
 *
 * Do not leave the loop by break or return, because the last walk_next frees the walk's memory.
 * To stop early, set the error.
 *
 * A tree's cells in the box are made into a list first. It is an error if they are more than any
 * list or grid could hold.
 */
#ifndef WALK_H
#define WALK_H

#include "world.h"

struct walk {
	struct span span; /* the current cells; never empty */

	/* The rest is private. */
	struct box box;
	struct error *error;
	const struct grid *grid;       /* NULL on the plane */
	const struct span *next, *end; /* on the plane, the spans still to come */
	struct cells listed;           /* for a tree, the list that was made of it */
};

struct walk walk_start(const struct world *world, struct box box, struct error *error);
bool walk_next(struct walk *walk);

/* NULL unless the world is a list. */
static inline const struct cells *world_list(const struct world *world)
{
	return world->edge == EDGE_NONE && !world->is_tree ? &world->cells : NULL;
}

/* Makes a world that has no cells of its own show these. It must not be changed or freed. */
static inline void world_borrow_list(struct world *world, struct cells cells)
{
	world->edge = EDGE_NONE;
	world->cells = cells;
}

/* Looks cells up in any order, in some rows of a world that has live cells and is not a tree. */
struct lookup {
	const struct world *world;
	struct cells nearby; /* for a list, the part of it in those rows, where searches are short */
};

struct lookup lookup_start(const struct world *world, int64_t top, int64_t bottom);

/* The 64 cells that start at a point. On a torus they go around at most once. */
uint64_t lookup_bits(const struct lookup *lookup, struct point at);

/*
 * picture_of.c: turns a view of any world into a grid of dots, which is all that the drawing code
 * has to know.
 */

/*
 * Each dot stands for `zoom` by `zoom` cells, counted from the view's top left. It is lit if any of
 * those cells is live and in the view.
 *
 * It fills `scratch` and returns that; or, for all of a bounded world at zoom 1, it returns the
 * world's own grid. NULL on a failure.
 */
const struct grid *picture_of(const struct world *world, struct box view, int64_t zoom,
                              struct grid *scratch, struct error *error);

/* How many dots it takes to show a line of so many cells. */
static inline int64_t zoomed(int64_t cells, int64_t zoom)
{
	return (cells - 1) / zoom + 1;
}

#endif
