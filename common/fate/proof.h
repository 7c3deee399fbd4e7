/*
 * The proof that cells have settled. It has three parts:
 *
 *  - While the cells were watched, they fell into clusters that did not touch (clustering.c).
 *  - Each cluster, run alone, repeats within that time (catalogue.h).
 *  - No two clusters will meet later (meeting.c).
 *
 * Then each cluster does for ever what it would do alone. No period common to all is needed.
 */
#ifndef PROOF_H
#define PROOF_H

#include "base/partition.h"
#include "catalogue.h"

/*
 * clustering.c: cutting cells into clusters that do not touch each other for a while.
 *
 * The cells are watched for some generations. All that live in that time are their envelope. Two
 * cells can affect each other only if they have a neighbour in common, that is, if they are at most
 * 2 rows and 2 columns apart. So the envelope falls into parts between which nothing happened:
 *
 *     XX...o...      X: live at the start    o: live later
 *     XX..XXX..      The block and the blinker are 3 columns apart, and so are two clusters.
 *     .....o...      One column closer, they would be one.
 *
 * Some ships leave sparks behind, which fade without touching anything. Neither such a spark nor
 * the ship without it repeats. So parts that do not repeat get a second chance, together with
 * others of their kind nearby.
 */

/*
 * To save time, clusters are put together from pieces and not from single cells. A piece is a part
 * of one row of the envelope, in which each cell is close enough to the next to be joined. So all
 * of it belongs to one cluster. The row `Xo.X..oX` has two pieces, `Xo.X` and `oX`.
 */
struct piece {
	struct span live; /* starts at the piece's first column, and has a bit for each X in it */
	int64_t last;     /* the piece's last column */
};

/* A set of pieces that does not repeat alone. */
struct fragment {
	size_t root;
	struct box box;
};

/* This many fragments mean chaos, and are not worth joining. */
enum { MOST_FRAGMENTS = 256 };

struct watch {
	int64_t generations;
	int64_t ceiling;        /* see catalogue.h */
	int64_t longest_period; /* of a cluster */
	int distance;           /* at which two cells of the envelope are joined: NEAR, or 1 */
};

/* Room to work in. {0} is ready. */
struct clustering {
	struct watch watch;
	struct tiles envelope_tiles;
	struct piece *pieces; /* in reading order */
	size_t count, capacity;
	struct partition partition;
	struct fragment fragments[MOST_FRAGMENTS];
	size_t fragment_count;
	struct cells cells;
};

/*
 * Watches the cells, and puts the clusters that repeat in `found`. The cells of the others go into
 * `rest`. If that is NULL, there must be none. False if there are, if the population outgrows the
 * ceiling, or on a failure.
 */
bool find_clusters(struct clustering *clustering, struct catalogue *catalogue,
                   struct sandbox *sandbox, const struct cells *cells, struct watch watch,
                   struct clusters *found, struct cells *rest);

/* Watches the cells, and tells whether this part of them lies in one cluster, repeating or not. */
bool lie_in_one_cluster(struct clustering *clustering, struct sandbox *sandbox,
                        const struct cells *cells, const struct cells *part, int64_t generations);

void clustering_free(struct clustering *clustering);

/*
 * Whether clusters that keep their velocities will ever affect each other.
 *
 * Clusters of equal motion form a group, and groups are compared two at a time. Seen from the first
 * group, the second drifts by a fixed shift in each of their common periods. Two clusters can then
 * meet only if they lie in the same lane, which is a strip along that drift:
 *
 *     b . . . . . . . . . . .     a, A: clusters of the first group    b, B: of the second
 *     . b . . . . . . . . . A
 *     . . . . . . . . . . . .     The group of b and B drifts down and to the right.
 *     . . . a . . . . B . . .     Each b will meet each a. B will meet nothing, and nor will A.
 *     . . . . a . . . . . . .
 *
 * To compare every cluster with every other would take quadratic time. Two things avoid that:
 *
 *  - Clusters are sorted by their lanes, and only those whose lanes overlap are compared.
 *  - Clusters of one shape that lie a whole number of shifts apart form a convoy, as the two b do.
 *    All of them have the same encounters, only at different times. So one can stand for all.
 *
 * What is left is a few pairs whose boxes come near each other. Each is run through its encounter.
 */

#define NEVER INT64_MAX

/* groups.c */

struct group {
	const struct cluster *at;
	size_t count;
	struct motion motion;
	struct box box; /* around the reaches of its clusters */
};

void sort_by_motion(struct clusters *clusters);

/* Moves on to the next group of sorted clusters, or from {0} to the first. False at the end. */
bool next_group(const struct clusters *clusters, struct group *group);

/* The motion of b as seen from a, over their common period. */
struct motion drift_between(struct motion a, struct motion b);

/* A stretch of time, in generations from now. It is empty if `from` is after `until`. */
struct interval {
	double from, until;
};

/* When two boxes are near each other, in the past or the future, if the second drifts. */
struct interval times_near(struct box a, struct box b, struct motion drift);

static inline bool lasts_until(struct interval times, double time)
{
	return times.from <= times.until && times.until >= time;
}

/* Rounds down, but not below 0. A time that is too late to count is still before NEVER. */
int64_t whole_time(double time);

/*
 * How many generations ago two groups of different velocities were last near each other: 0 if they
 * still are or will be, and NEVER if they never were. It sorts the clusters.
 */
int64_t generations_apart(struct clusters *clusters);

/* meeting.c */

/* The convoys of a group: room for first_meeting to work in. {0} is ready. */
struct convoys {
	struct convoy *at;
	size_t count, capacity;
};

/*
 * Returns NEVER if no clusters ever affect each other. Otherwise it returns a lower bound on the
 * generations until some first might. It sorts the clusters.
 *
 * The clusters are known not to have touched while they were `watched` for this many generations.
 * Two of one velocity whose common period fits in that time never will, however close they are.
 */
int64_t first_meeting(struct sandbox *sandbox, struct convoys room[2], struct clusters *clusters,
                      int64_t watched);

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
 * catalogue.h.
 */
bool prove_settled(struct prover *prover, const struct cells *cells, int64_t longest,
                   int64_t ceiling, struct clusters *clusters);

/* A simpler proof: all the cells together repeat within `limit`. They are then one cluster. */
bool prove_periodic(struct prover *prover, const struct cells *cells, int64_t limit,
                    int64_t ceiling, struct clusters *clusters);

void prover_free(struct prover *prover);

#endif
