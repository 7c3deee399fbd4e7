/*
 * The live cells of a world that lie in a box, span by span in reading order:
 *
 *     for (struct walk walk = walk_start(world, box, error); walk_next(&walk);)
 *         use(walk.span);
 *
 * A walk frees what it holds when it ends, and ends early once the error is set, so a loop has no
 * other way out. The cells of a tree are listed first: more than any world holds are an error.
 */
#ifndef WALK_H
#define WALK_H

#include "world.h"

struct walk {
	struct span span; /* never empty */

	struct box box;
	struct error *error;
	const struct grid *grid;       /* NULL on the plane */
	const struct span *next, *end; /* on the plane */
	struct cells listed;           /* from a tree */
};

struct walk walk_start(const struct world *world, struct box box, struct error *error);
bool walk_next(struct walk *walk);

#endif
