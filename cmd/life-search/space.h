/* A search space: the patterns that a search looks at. */
#ifndef SPACE_H
#define SPACE_H

#include "cells/symmetry.h"
#include "fate/fate.h"

/*
 * The patterns that have `motion.period` consecutive generations inside a box of this size, with
 * this symmetry, and are then back, shifted as the motion says.
 */
struct space {
	struct motion motion;
	struct size size;
	const struct symmetry *symmetry;
	int64_t max_population; /* of the first generation; negative if there is no limit */
};

bool is_faster_than_light(struct motion motion);

/* Whether a ship with this motion can have the symmetry. Anything that does not move can. */
bool keeps_shift(const struct symmetry *symmetry, struct motion motion);

/*
 * Turns or mirrors the space so that its ships go up, or up and by at most as much to the left. The
 * rest of the search need then know only that case. Returns the flips that turn a pattern back.
 */
unsigned face_upward(struct space *space);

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
