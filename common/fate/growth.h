/*
 * Whether a pattern is a gun or a puffer: whether its population grows by a fixed amount every so
 * many generations, for good.
 *
 * This is evidence and no proof. The growth is measured, and then HashLife, which is very fast on
 * such patterns, looks far ahead to see whether it goes on. That tells a gun from one whose gliders
 * will hit something. But growth that ends later still, as a slow sawtooth's does, passes.
 */
#ifndef GROWTH_H
#define GROWTH_H

#include "sandbox.h"

struct growth {
	int64_t period; /* the least; 0 if the growth is not steady */
	int64_t lasts;  /* if it is not, for how many generations it did hold */
};

/*
 * Measures for `window` generations, and then checks `ahead` generations or more, as far as the
 * limits on coordinates and counts allow.
 */
struct growth find_growth(struct sandbox *sandbox, const struct cells *cells, int64_t window,
                          int64_t ahead);

#endif
