/* From clusters to objects with their codes. Each is a cluster whose shape has its `code` set. */
#ifndef OBJECTS_H
#define OBJECTS_H

#include "base/partition.h"
#include "cells/points.h"
#include "proof.h"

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

#endif
