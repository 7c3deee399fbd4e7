/* What a cluster does when it runs alone, and what objects it is. Small ones are remembered. */
#ifndef CATALOGUE_H
#define CATALOGUE_H

#include "naming.h"
#include "tally.h"

/* At any time t, the cells lie within these rows [0] and columns [1], moved by t times the speed.
 */
struct course {
	struct motion motion;
	int64_t corner[2];        /* of the cluster's box */
	double least[2], most[2]; /* from there */
};

static inline double speed_of(struct motion motion, int axis)
{
	return (double)(axis ? motion.right : motion.down) / (double)motion.period;
}

/* Numbers from the tally. */
struct objects {
	uint32_t *numbers;
	size_t count, capacity;
};

/* Start from {.probe.error = ...}, and set the rule of `alone`. */
struct catalogue {
	struct tally tally;
	struct objects found; /* each call adds to these */

	struct pool shapes; /* clusters of up to 16x16 cells */
	struct known {
		struct course course;
		size_t first, count; /* in `contents` */
	} * known;
	size_t capacity;
	struct objects contents;

	struct probe probe;
	struct world alone;
	struct separator separator;
	struct namer namer;
};

/* False if the cluster does not repeat within `limit` generations. It reorders the cells. */
bool identify(struct catalogue *catalogue, struct group cluster, int64_t limit,
              struct course *course);

/* The same, but the cells count as one object. */
bool identify_whole(struct catalogue *catalogue, struct group cells, int64_t limit);

/* Adds a find that is no object, such as "unknown". */
void add_find(struct catalogue *catalogue, const char *code);

void catalogue_free(struct catalogue *catalogue);

#endif
