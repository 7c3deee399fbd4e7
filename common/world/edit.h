/* Turning, moving, cutting and combining the cells of a world, in any of the three forms. */
#ifndef EDIT_H
#define EDIT_H

#include "cells/combine.h"
#include "cells/flip.h"
#include "world.h"

/* Makes `to` the same as `from` in all things, its form included. */
bool world_copy(struct world *to, const struct world *from, struct error *error);

/* A bounded world flips whole. On the plane the top left of the cells' box stays in place. */
bool world_flip(struct world *world, unsigned flips, struct error *error);

/*
 * Fills an empty list with the cells of a world that lies in the box, flipped, with the box at 0,0.
 */
bool world_flipped_cells(const struct world *world, struct box box, unsigned flips,
                         struct cells *cells, struct error *error);

/* Cells wrap on a torus. It is an error if one would pass a wall, or the limit of the plane. */
bool world_move(struct world *world, struct point shift, struct error *error);

/* Kills the cells outside the box if `keep` is set, and else those inside it. */
bool world_cut(struct world *world, struct box box, bool keep, struct error *error);

/*
 * Combines the world's cells with the other's, at their own coordinates; on a torus those wrap.
 * On the plane the result is a tree if either world is one, or if it is too large for a list.
 */
bool world_combine(struct world *world, const struct world *other, enum combination how,
                   struct error *error);

/* compare.c */

/*
 * Whether `b` has the cells of `a`, moved by so much. Both must be lists, or both grids; for grids
 * the shift must be 0, 0.
 */
bool world_equal(const struct world *a, int64_t down, int64_t right, const struct world *b);

/* Whether no cell would live if the two were combined. False on a failure. */
bool world_combines_to_nothing(const struct world *a, const struct world *b, enum combination how,
                               struct error *error);

/* As world_equal with no shift, but on the plane either world may be a tree. False on a failure. */
bool world_same_cells(const struct world *a, const struct world *b, struct error *error);

/* torus.c adds cells that may lie anywhere on the plane to a torus, where they wrap around. */

/* As world_add, which it is for any other world. */
bool world_add_wrapped(struct world *world, struct span span, struct error *error);

/* Adds all the cells of a world. A tree may have any population: its cells are never listed. */
bool torus_add_world(struct grid *torus, const struct world *world, struct error *error);

#endif
