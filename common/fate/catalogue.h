/*
 * The shapes that are known to repeat when run alone. Most of what any pattern leaves is a few
 * common objects, so each shape is worked out once, and is looked up from then on.
 */
#ifndef CATALOGUE_H
#define CATALOGUE_H

#include "base/pool.h"
#include "sandbox.h"

/* A shape at a place on the plane: one object, or a few that lie close together. */
struct cluster {
	struct shape *shape;
	struct point corner; /* of the box of its cells */
};

/* {0} is empty, and the owner frees `at`. */
struct clusters {
	struct cluster *at;
	size_t count, capacity;
};

/* One phase of cells that repeat. */
struct shape {
	struct cells cells; /* their box starts at 0,0 */
	struct motion motion;
	int32_t *populations; /* of each phase, from this one on */

	/* If this box glides along at the shape's velocity, it holds the cells at all times. */
	struct box reach;

	/* objects.c fills these in, when they are first needed. */
	struct clusters objects; /* what the shape consists of, with corners counted from its own */
	char *code;              /* its apgcode */
};

/* {0} is empty. All its shapes are under one rule. */
struct catalogue {
	struct key_set cells;  /* holds the cells of each shape, and gives it a number */
	struct shape **shapes; /* by that number */
	size_t capacity;
	struct pool misses; /* {hash, limit} of cells that did not repeat, so they are not run again */
	size_t bytes;       /* about how much memory the shapes take */
};

/*
 * The shape of cells whose box starts at 0,0. NULL unless they repeat within `limit` generations,
 * and below the ceiling (sandbox.h). It is valid until the catalogue is freed.
 */
struct shape *catalogue_find(struct catalogue *catalogue, struct sandbox *sandbox,
                             const struct cells *cells, int64_t limit, int64_t ceiling);

/* Whether it takes so much memory that it should be freed before the next pattern. */
bool catalogue_is_full(const struct catalogue *catalogue);

/* Leaves it empty. */
void catalogue_free(struct catalogue *catalogue);

/* These set the error if memory runs out. */
void clusters_add(struct clusters *clusters, struct cluster cluster, struct error *error);
void clusters_append(struct clusters *clusters, const struct clusters *more, struct error *error);

/* Appends the cluster's cells, which may leave `cells` out of order. */
void add_cluster_cells(struct cells *cells, struct cluster cluster, struct error *error);

/*
 * Likewise, the cells that it has this many generations later, or earlier if negative. Whole
 * periods only shift it, and the rest is stepped. So to go back 10 generations, a glider of period
 * 4 is shifted back by 3 periods, and stepped forward by 2 generations. The shift must not
 * overflow.
 */
void add_cluster_cells_at(struct cells *cells, struct cluster cluster, int64_t time,
                          struct sandbox *sandbox);

/* Gives the cells, in order, that all the clusters have then, if each is taken to be alone. */
void clusters_cells_at(struct cells *cells, const struct clusters *clusters, int64_t time,
                       struct sandbox *sandbox);

static inline struct cluster cluster_moved(struct cluster cluster, struct point shift)
{
	cluster.corner.row += shift.row;
	cluster.corner.column += shift.column;
	return cluster;
}

static inline struct box cluster_reach(struct cluster cluster)
{
	return box_moved(cluster.shape->reach, cluster.corner);
}

/* Whether the clusters all have one velocity. If so, gives the motion of all of them together. */
bool common_motion(const struct clusters *clusters, struct motion *motion);

#endif
