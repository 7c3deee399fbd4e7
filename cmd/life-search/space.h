/* A search space: the patterns that a search looks at. */
#ifndef SPACE_H
#define SPACE_H

#include "cells/symmetry.h"
#include "fate/fate.h"

/* What is known of a cell in one generation. */
enum given_cell {
	GIVEN_DEAD,
	GIVEN_LIVE,
	GIVEN_FREE,
	GIVEN_STATOR, /* free, but the same in all generations */
};

/* The cells that a pattern is to be completed from, placed as in the user's frames. */
struct given {
	struct box box;
	int64_t generations; /* that have given cells: the first, or for a rotor all */
	uint8_t *cells;      /* an enum given_cell for each generation, row and column of the box */
};

/*
 * The patterns that have `motion.period` consecutive generations inside the box, with
 * this symmetry, and are then back, shifted as the motion says.
 */
struct space {
	struct rule rule;
	struct motion motion;
	struct box box;
	const struct symmetry *symmetry;
	int64_t max_population;    /* of the first generation; negative if there is no limit */
	const struct given *given; /* or NULL, and then a pattern may have any place and phase */
	struct box core; /* around the given live cells, and their images under the symmetry */
	unsigned flips;  /* about the cell 0,0, from here to the user's coordinates */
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

/* What is given for a cell of the user's frames. Outside the box all is dead. */
enum given_cell given_at(const struct given *given, int64_t generation, struct point cell);

/*
 * The same for a cell counted from the top left of the space's box. Its `given` must not be NULL.
 */
enum given_cell given_in(const struct space *space, int64_t generation, struct point cell);

/*
 * Sets the core, unless the given cells cannot have the symmetry about the centre of the box.
 * Returns whether they can.
 */
bool find_core(struct space *space);

/* Adds a cell, counted from the box's top left, to a world, turned back as the user sees it. */
void add_space_cell(const struct space *space, struct point cell, struct world *world,
                    struct error *error);

/*
 * A subspace has a smaller box or more symmetry. Each of its patterns, if suitably moved, is one of
 * the whole space. Where cells are given it cannot move, so its box lies around those.
 */

/* Whether the space has any subspaces with this symmetry. */
bool allows_symmetry(const struct space *whole, const struct symmetry *symmetry);

/* What the subspaces with this symmetry have in common: all but the box. */
struct space symmetric_space(const struct space *whole, const struct symmetry *symmetry);

/* Whether some of those have a width that is odd or even as this is. */
bool allows_columns(const struct space *whole, const struct space *subspace, int64_t columns);

/* Makes the box of such a subspace as near this size as it can be. False if none is. */
bool fit_subspace(const struct space *whole, struct size wanted, struct space *subspace);

#endif
