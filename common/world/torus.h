/* Adds cells to the grid of a torus. They may lie anywhere on the plane, and wrap around. */
#ifndef TORUS_H
#define TORUS_H

#include "world.h"

void torus_add(struct grid *torus, struct span span);

/* Adds all the cells of a world. A tree may have any population: its cells are never listed. */
bool torus_add_world(struct grid *torus, const struct world *world, struct error *error);

#endif
