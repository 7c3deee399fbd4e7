/*
 * Cutting cells into clusters that do not touch each other for a while.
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
#ifndef CLUSTERING_H
#define CLUSTERING_H

#include "base/partition.h"
#include "catalogue.h"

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
	int64_t ceiling;        /* see sandbox.h */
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

#endif
