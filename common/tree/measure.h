/*
 * The population and bounding box of a tree. Those of a square follow from those of its quarters,
 * and are worked out once however often the square occurs. So the time depends on the number of
 * different squares, and not on the number of cells.
 */
#ifndef MEASURE_H
#define MEASURE_H

#include "base/count.h"
#include "tree.h"

struct measure {
	struct count population;
	struct box box; /* the least box around the live cells */

	/* A tree's 16x16 squares that have live cells, repeats included. It may pass 2^64. */
	double leaves;
};

/* Measures the whole tree, whose level is at most MAX_LEVEL. False if memory runs out. */
bool tree_measure(const struct tree *tree, struct measure *measure);

/* The measures of a tree's squares, as far as they are known. The tree must not get new squares. */
struct measure_cache {
	const struct tree *tree;
	struct measure *known; /* for each node, and then for each leaf; the caller frees it */
};

/* False if memory runs out. */
bool measure_cache_start(struct measure_cache *cache, const struct tree *tree);

/* Measures a square of level 4 or more. The box is counted from the square's top left. */
const struct measure *measure_square(const struct measure_cache *cache, int level, square whole);

#endif
