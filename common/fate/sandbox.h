/*
 * A second plane, on which some cells can be run alone, a generation at a time, without disturbing
 * the pattern that is being analysed.
 *
 * It also carries the rule and the error of the whole analysis. Once that error is set, the
 * functions of this folder do nothing and find nothing, so it need only be checked at the end.
 */
#ifndef SANDBOX_H
#define SANDBOX_H

#include "motion.h"
#include "step/tiles/tiles.h"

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

#endif
