/* A part of a world as a grid, to draw. */
#ifndef PICTURE_OF_H
#define PICTURE_OF_H

#include "world.h"

/* The world's own grid if that is the view, or else `scratch`, filled. NULL on a failure. */
const struct grid *picture_of(const struct world *world, struct box view, struct grid *scratch,
                              struct error *error);

#endif
