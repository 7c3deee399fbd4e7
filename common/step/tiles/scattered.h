/*
 * One generation of a list of cells, without tiles.
 *
 * A cell that lies far from all others would take a whole tile, only to die at once. So a list that
 * is mostly such cells gets its first generation here, and only the survivors go on tiles. Without
 * this, a million scattered cells take 20 times the memory and 10 times as long.
 */
#ifndef SCATTERED_H
#define SCATTERED_H

#include "step/stepper.h"

/* Adds the next generation of `cells` to `next`, which must be empty. False if memory runs out. */
bool step_scattered(const struct cells *cells, struct cells *next, const struct circuit *circuit);

#endif
