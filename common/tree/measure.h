/* The population and the box of each square of a tree, worked out once for each. */
#ifndef MEASURE_H
#define MEASURE_H

#include "base/count.h"
#include "tree.h"

struct measure {
	struct count population;
	struct box box;
	double leaves; /* the 16x16 squares that have cells, where they are held as a tree */
};

/* Valid while the tree gets no new square. */
struct survey {
	const struct tree *tree;
	struct measure *known; /* for each node, and then for each leaf */
};

/* False if memory runs out. The caller frees `known`. The root's level is at most MAX_LEVEL. */
bool survey_start(struct survey *survey, const struct tree *tree);

/* Of a square from level 4 up, with the box counted from the square's top left. */
const struct measure *survey_square(const struct survey *survey, int level, square whole);

/* Of the whole tree. False if memory runs out. */
bool tree_measure(const struct tree *tree, struct measure *measure);

#endif
