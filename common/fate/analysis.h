/* What lies behind fate.h. fate.c answers its calls, with the help of the files named here. */
#ifndef ANALYSIS_H
#define ANALYSIS_H

#include "base/partition.h"
#include "cells/points.h"
#include "fate.h"
#include "run.h"

/* From clusters to objects with their codes. Each is a cluster whose shape has its `code` set. */

/*
 * separate.c: splitting a cluster into its objects. An object is a smallest set of cells that runs
 * alone just as it does among the others. So two blocks side by side are two objects, but a beacon
 * is one.
 */

/*
 * The cells must repeat with this period. The partition gets a set of their indices for each
 * object.
 */
void separate_objects(const struct points *cells, const struct rule *rule, int64_t period,
                      struct partition *objects, struct error *error);

/* code.c: the apgcode by which apgsearch and Catagolue know an object, in whatever phase it is. */

/* Room to work in. {0} is ready. */
struct code_writer {
	struct cells cells, transposed;
	struct band_column {
		int64_t at;
		char digit;
	} * columns;
	char *texts, *best;     /* two codes being written, and the best so far */
	size_t length, longest; /* of that, and the most allowed */
	size_t columns_capacity, texts_capacity, best_capacity;
};

/* The part after the underscore, for one phase. It lasts until the next call. NULL on a failure. */
const char *shortest_code(struct code_writer *writer, const struct cells *cells,
                          struct error *error);
void code_writer_free(struct code_writer *writer);

/* The code of cells that repeat with this motion. The caller frees it. NULL on a failure. */
char *canonical_code(struct sandbox *sandbox, const struct cells *cells, struct motion motion);

/*
 * present.c: gives the clusters that the cells have as they stand, with periods of up to `longest`,
 * and the cells that are in none of them. No watch is shorter than `shortest`, which is at least 1.
 */
void find_present_clusters(struct prover *prover, const struct cells *cells, int64_t longest,
                           int64_t shortest, int64_t ceiling, struct clusters *found,
                           struct cells *rest);

/* objects.c */

/* Gives the objects that the clusters consist of. */
void split_clusters(struct prover *prover, const struct clusters *clusters,
                    struct clusters *objects);

/*
 * Gives all the clusters, which are these cells, as one object; or none if there are none. False
 * unless together they repeat, with a period of at most 64 or at most `limit`.
 */
bool join_clusters(struct prover *prover, const struct clusters *clusters,
                   const struct cells *cells, int64_t limit, struct clusters *objects);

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
