/* What lies behind fate.h. fate.c answers its calls, with the help of the files named here. */
#ifndef ANALYSIS_H
#define ANALYSIS_H

#include "fate.h"
#include "lifespan.h"
#include "objects.h"

/* Its parts point to each other, so it must stay where it is. */
struct analysis {
	struct analysis_options options;
	struct sandbox sandbox;
	struct prover prover;
	struct run run;
	struct replay replay;
	struct world given; /* the pattern as it came, as a list */

	/* The results of settle. */
	struct cells latest;      /* the cells at the run's age, if the ending is known */
	struct clusters clusters; /* what they consist of, if they have settled */
	int64_t growth_period;    /* if they grow */

	/* What find_objects makes of those, and the memory for its answer. */
	struct clusters objects;
	struct cells rest;  /* from find_present_objects: the cells that are in no object */
	struct cells moved; /* from object_cells */
	struct object *answer;
	size_t answer_count, answer_capacity;
	int64_t answer_ago; /* the generations from the answer to `objects`, which are later */
	char growth_code[24];
	struct code_writer shape; /* from find_shape */
};

/* settle.c: running a pattern on the plane until it has settled. */

/* Sets the rule, and makes `given` a list of the world's cells. False if they are too many. */
bool take_pattern(struct analysis *analysis, const struct world *world);

enum ending { ENDING_UNKNOWN, ENDING_SETTLED, ENDING_GROWS };

/*
 * Runs for at most `limit` generations. Only if the run is `replayable`, which costs some time, can
 * find_lifespan be called afterwards. After a failure the ending is unknown.
 */
enum ending settle(struct analysis *analysis, const struct world *world, int64_t limit,
                   bool replayable);

/*
 * source.c: the motion of the one gun or puffer that makes these cells grow, with this period of
 * their population's growth. Its period is 0 if there is no such source, or if it cannot be told.
 */
struct motion find_source(struct prover *prover, const struct cells *cells, int64_t growth_period);

/* cycle.c: the cycle in which a bounded world ends. */

struct final_cycle {
	int64_t start;        /* how many generations come before it */
	int64_t population;   /* then */
	struct motion motion; /* with a period of 0 if no cycle was found */
};

/* Finds the cycle if its first period ends within `limit` generations. */
struct final_cycle find_cycle(const struct world *world, int64_t limit, struct error *error);

#endif
