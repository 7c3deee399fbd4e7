/* Finds the copies of some patterns in a world: all its gliders, say. */
#ifndef FIND_H
#define FIND_H

#include "shapes.h"

/*
 * Kills every cell that is not part of a copy of one of the shapes. Cells beyond a wall count as
 * dead, and on a torus a copy may lie across an edge. The world keeps its form.
 */
bool world_find(struct world *world, const struct shapes *shapes, struct error *error);

#endif
