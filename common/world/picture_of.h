/* Turns a view of any world into a grid of dots, which is all that the drawing code has to know. */
#ifndef PICTURE_OF_H
#define PICTURE_OF_H

#include "world.h"

/*
 * Each dot stands for `zoom` by `zoom` cells, counted from the view's top left. It is lit if any of
 * those cells is live and in the view.
 *
 * It fills `scratch` and returns that; or, for all of a bounded world at zoom 1, it returns the
 * world's own grid. NULL on a failure.
 */
const struct grid *picture_of(const struct world *world, struct box view, int64_t zoom,
                              struct grid *scratch, struct error *error);

/* How many dots it takes to show a line of so many cells. */
static inline int64_t zoomed(int64_t cells, int64_t zoom)
{
	return (cells - 1) / zoom + 1;
}

#endif
