/* A part of a world as a grid, to draw. */
#ifndef PICTURE_OF_H
#define PICTURE_OF_H

#include "world.h"

/*
 * Each dot stands for `zoom` by `zoom` cells, counted from the view's top left, and is lit if any
 * of them is live and in view. The result is the world's own grid if that will do, or else
 * `scratch`, filled. NULL on a failure.
 */
const struct grid *picture_of(const struct world *world, struct box view, int64_t zoom,
                              struct grid *scratch, struct error *error);

/* The dots that so many cells take. */
static inline int64_t zoomed(int64_t cells, int64_t zoom)
{
	return (cells - 1) / zoom + 1;
}

#endif
