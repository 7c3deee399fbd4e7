/* The cycle in which a bounded world ends. */
#ifndef CYCLE_H
#define CYCLE_H

#include "motion.h"
#include "world/world.h"

struct cycle {
	int64_t start;        /* how many generations come before it */
	int64_t population;   /* then */
	struct motion motion; /* with a period of 0 if no cycle was found */
};

/* Finds the cycle if its first period ends within `limit` generations. */
struct cycle find_cycle(const struct world *world, int64_t limit, struct error *error);

#endif
