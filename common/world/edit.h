/* Turning, shifting, cutting and combining the cells of any world. */
#ifndef EDIT_H
#define EDIT_H

#include "cells/combine.h"
#include "cells/flip.h"
#include "world.h"

/* A bounded world flips whole. On the plane the top left of the cells' box stays in place. */
bool world_flip(struct world *world, unsigned flips, struct error *error);

/* Cells wrap on a torus. One that passes a wall or a limit is an error. */
bool world_move(struct world *world, struct point shift, struct error *error);

/* Kills the cells outside the box, or else those inside it. */
bool world_cut(struct world *world, struct box box, bool keep, struct error *error);

/* The other's cells keep their coordinates. On the plane, a tree makes the result one. */
bool world_combine(struct world *world, const struct world *other, enum combination how,
                   struct error *error);

#endif
