/*
 * The shapes that are known to repeat when run alone. Most of what any pattern leaves is a few
 * common objects, so each shape is worked out once, and is looked up from then on.
 */
#ifndef CATALOGUE_H
#define CATALOGUE_H

#include "base/pool.h"
#include "motion.h"
#include "step/tiles/tiles.h"

/*
 * sandbox.c: a second plane, on which some cells can be run alone, a generation at a time, without
 * disturbing the pattern that is being analysed.
 *
 * It also carries the rule and the error of the whole analysis. Once that error is set, the
 * functions of this folder do nothing and find nothing, so it need only be checked at the end.
 */

/* Cells that are this many rows and columns apart still have a neighbour in common. */
enum { NEAR = 2 };

/* Start from {.error = ...}, and set a rule. */
struct sandbox {
	struct error *error;
	struct rule rule;
	struct stepper stepper;

	struct tiles tiles;
	int64_t age;     /* generations since the load */
	int64_t crowded; /* for how many of the last ones the population was over the ceiling */
	struct cells cells;

	struct tiles parts[2]; /* for run_together */
};

/* Generations between a run's samples of the population. The tiles go that far in one pass. */
enum { SAMPLE_INTERVAL = HALO };

/*
 * A ceiling is a population above which cells are taken to be still growing, and are given up. It
 * must be at least the greatest sample so far.
 */
#define NO_CEILING INT64_MAX

/* Returns whether the rule is a new one. */
bool sandbox_set_rule(struct sandbox *sandbox, struct rule rule);

void sandbox_load(struct sandbox *sandbox, const struct cells *cells);

/* Advances one generation. False on a failure, or if the cells have outgrown the ceiling. */
bool sandbox_step(struct sandbox *sandbox, int64_t ceiling);

/* Whether the population has been over the ceiling for more than a moment. */
bool sandbox_has_outgrown(const struct sandbox *sandbox);

/* The present cells, valid until the next call. */
const struct cells *sandbox_cells(struct sandbox *sandbox);

/* Whether the cells, run alone, are back in shape within `limit` generations, and how. */
bool repeats_alone(struct sandbox *sandbox, const struct cells *cells, int64_t limit,
                   int64_t ceiling, struct motion *motion);

enum contact {
	CONTACT_NONE,     /* the two never had a neighbour in common */
	CONTACT_BRUSH,    /* they did, but each did just what it would have done alone */
	CONTACT_REACTION, /* one changed the other, or a cell was born between them */
};

/* What happens between two sets of cells in so many generations. It overwrites them. */
enum contact run_together(struct sandbox *sandbox, struct cells parts[2], int64_t generations);

/* These work on any tiles, with the sandbox's rule and error. */
void load_tiles(const struct sandbox *sandbox, struct tiles *tiles, const struct cells *cells);
void advance_tiles(const struct sandbox *sandbox, struct tiles *tiles, int64_t generations);
void store_tiles(const struct sandbox *sandbox, struct tiles *tiles, struct cells *cells);

void sandbox_free(struct sandbox *sandbox);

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
 * and below the ceiling. It is valid until the catalogue is freed.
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
