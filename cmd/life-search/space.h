/* A search space: the patterns that a search looks at. */
#ifndef SPACE_H
#define SPACE_H

#include "cells/symmetry.h"
#include "fate/fate.h"

/*
 * The patterns that have `motion.period` consecutive generations inside the box, with
 * this symmetry, and are then back, shifted as the motion says.
 */
struct space {
	struct rule rule;
	struct motion motion;
	struct box box;
	const struct symmetry *symmetry;
	int64_t max_population; /* of the first generation; negative if there is no limit */
	unsigned
		flips; /* which turn it back, about the cell 0,0, to the space that the user asked for */
};

/* speed_limit.c: whether it is proved that no ship of this rule is so fast. */
bool is_over_speed_limit(const struct rule *rule, struct motion motion);

/* False if the speed or the shift rules all out at once. */
bool may_have_objects(const struct space *space);

/* Whether a ship with this motion can have the symmetry. Anything that does not move can. */
bool keeps_shift(const struct symmetry *symmetry, struct motion motion);

/*
 * Turns or mirrors the space so that its ships go up, or up and by at most as much to the left. The
 * rest of the search need then know only that case.
 */
void face_upward(struct space *space);

/* Adds a cell, counted from the box's top left, to a world, turned back as the user sees it. */
void add_space_cell(const struct space *space, struct point cell, struct world *world,
                    struct error *error);

/*
 * A subspace has a smaller box or more symmetry. Each of its patterns, if suitably moved, is one of
 * the whole space.
 */

/* Whether the space has any subspaces with this symmetry. */
bool allows_symmetry(const struct space *whole, const struct symmetry *symmetry);

/* Makes the subspace, whose symmetry is set, as near this size as it can be. False if none is. */
bool fit_subspace(const struct space *whole, struct size wanted, struct space *subspace);

/* The least prime factor of `number` that is greater than `after`, or 0 if there is none. */
int64_t next_prime_factor(int64_t number, int64_t after);

#endif
