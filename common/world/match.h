/*
 * The search of find.h, in a grid or a list.
 *
 * We try each live cell as the first cell of each shape. The 64 cells of a span are tried together:
 * their bits are the candidates, and each cell of the shape is one AND that removes those for which
 * it is wrong. Most spans have no candidate left after two or three.
 */
#ifndef MATCH_H
#define MATCH_H

#include "shapes.h"

/* Gives `found` the world's edge and size, and only its copies of the shapes. */
bool match_shapes(const struct world *world, const struct shapes *shapes, struct world *found,
                  struct error *error);

#endif
