/* Running a pattern on the plane until it has settled. fate.h explains the whole analysis. */
#ifndef SETTLE_H
#define SETTLE_H

#include "lifespan.h"
#include "world/world.h"

#define DEFAULT_GENERATIONS    INT64_C(100000)
#define DEFAULT_MAX_POPULATION INT64_C(1000000)

struct analysis_options {
	int64_t generations;     /* how long a pattern may take to settle */
	int64_t max_population;  /* give up once over both this and the first population */
	bool snapshots;          /* whether to take those that find_lifespan needs */
	bool (*cancelled)(void); /* if not NULL, it is asked often; true gives the pattern up */
};

/* It serves any number of patterns in turn, and keeps its memory and its catalogue between them. */
struct analysis {
	struct analysis_options options;
	struct sandbox sandbox;
	struct prover prover;
	struct run run;
	struct replay replay;
	struct world pattern; /* as a list: first the pattern that was given, later the run's cells */

	/* Results, valid until the next pattern. */
	struct clusters clusters; /* of a pattern that has settled, at the run's age */
	int64_t growth_period;    /* of one that grows */
};

enum outcome { OUTCOME_UNKNOWN, OUTCOME_SETTLED, OUTCOME_GROWS };

/* Its parts point to each other, so it must stay where it is. Failures go to this error. */
void analysis_start(struct analysis *analysis, struct analysis_options options,
                    struct error *error);

/* The world must be on the plane. After a failure the outcome is unknown. */
enum outcome settle(struct analysis *analysis, const struct world *world);

/* The limit of the options; or less, if the lifespan is wanted and could pass 2^63-1. */
static inline int64_t generations_allowed(const struct analysis *analysis,
                                          const struct world *world)
{
	const int64_t first = analysis->options.snapshots ? world->generation : 0;

	return lesser(analysis->options.generations, INT64_MAX - first);
}

void analysis_free(struct analysis *analysis);

#endif
