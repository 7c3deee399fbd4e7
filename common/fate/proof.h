/*
 * The proof that cells have settled. It has three parts:
 *
 *  - While the cells were watched, they fell into clusters that did not touch (clustering.h).
 *  - Each cluster, run alone, repeats within that time (catalogue.h).
 *  - No two clusters will meet later (meeting.c).
 *
 * Then each cluster does for ever what it would do alone. No period common to all is needed.
 */
#ifndef PROOF_H
#define PROOF_H

#include "clustering.h"

/* meeting.c: when clusters that keep their velocities may come near enough to affect each other. */

#define NEVER INT64_MAX

enum direction { FORWARD = 1, BACKWARD = -1 };

/*
 * In how many generations, forward or backward in time, the boxes of two clusters first come near
 * each other; or NEVER. Their cells may still miss.
 *
 * The clusters are known not to have touched while they were `watched` for this many generations.
 * Two of one velocity whose common period fits in that time never will, however close they are.
 * It leaves the clusters sorted so that those of equal motion are together.
 */
int64_t first_meeting(struct clusters *clusters, enum direction direction, int64_t watched);

/* In sorted clusters, how many have the same motion as the first. */
size_t count_equal_motions(const struct cluster *first, const struct cluster *end);

/* proof.c */

/* The period of the common ships, and a multiple of nearly all other periods that occur. */
enum { SHORTEST_WATCH = 4 };

/* Start from {.sandbox = ...}. */
struct prover {
	struct sandbox *sandbox;
	struct catalogue catalogue;
	struct clustering clustering;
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
