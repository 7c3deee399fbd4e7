/*
 * The proof that cells have settled. It has three parts:
 *
 *  - While the cells were watched, they fell into clusters that did not touch (clustering.h).
 *  - Each cluster, run alone, repeats within that time (catalogue.h).
 *  - No two clusters will meet later (meeting.h).
 *
 * Then each cluster does for ever what it would do alone. No period common to all is needed.
 */
#ifndef PROOF_H
#define PROOF_H

#include "clustering.h"
#include "meeting.h"

/* The period of the common ships, and a multiple of nearly all other periods that occur. */
enum { SHORTEST_WATCH = 4 };

/* Start from {.sandbox = ...}. */
struct prover {
	struct sandbox *sandbox;
	struct catalogue catalogue;
	struct clustering clustering;
	struct convoys convoys[2];
	struct cells moved;
};

/*
 * Tries ever longer watches, from the shortest up to `longest` generations, and gives the clusters
 * if one succeeds. False does not mean that the cells have not settled. For the ceiling, see
 * sandbox.h.
 */
bool prove_settled(struct prover *prover, const struct cells *cells, int64_t longest,
                   int64_t ceiling, struct clusters *clusters);

/* A simpler proof: all the cells together repeat within `limit`. They are then one cluster. */
bool prove_periodic(struct prover *prover, const struct cells *cells, int64_t limit,
                    int64_t ceiling, struct clusters *clusters);

void prover_free(struct prover *prover);

#endif
