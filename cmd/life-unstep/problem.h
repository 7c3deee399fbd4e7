/*
 * A search for ancestors, put in the solver's terms: which cells are unknown, and where the rule
 * ties them together.
 *
 * The unknown cells fill a box, the region, once for each earlier generation. We call those the
 * layers. Layer 0 is the ancestor, and the frame itself comes after the last. In a bounded world
 * the region is the whole world. On the plane it is the frame's box with a margin, and all outside
 * it must be dead, and stay so. That takes constraints in a ring around the region too:
 *
 *     r r r r r r r
 *     r ? ? ? ? ? r      ?  unknown, and its next state is known or in the next layer
 *     r ? ? ? ? ? r      r  dead, and must not be born
 *     r r r r r r r
 */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "solve/solver.h"
#include "world/world.h"

/* The most unknown cells, in all layers together. The solver needs about 170 bytes for each. */
enum { MOST_UNKNOWNS = 1000000 };

/*
 * Start from {0}. Points and boxes are counted from the region's top left, but for `region` itself.
 */
struct problem {
	int64_t layers;
	struct box region;
	bool wraps;             /* the region is a torus */
	struct box constrained; /* the cells whose next state must be right */
	struct grid frame;      /* the frame's cells in the region */
};

static inline int64_t area_of(struct box box)
{
	return box.rows * box.columns;
}

/* The cell of a box that has this number in reading order, from 0. */
static inline struct point box_cell(struct box box, int64_t number)
{
	return (struct point){box.top + number / box.columns, box.left + number % box.columns};
}

/* The ancestors of a frame, this many generations back. It refuses more than MOST_UNKNOWNS. */
bool problem_set(struct problem *problem, const struct world *frame, int64_t generations,
                 int64_t margin, struct error *error);

/*
 * Changes a problem of one layer on the plane, so that the outermost cells of the region, and all
 * beyond, may become anything. Any parent, cut down to the region, solves this looser problem. So
 * if it has no solution, the frame has no parent of any size.
 */
void problem_open_rim(struct problem *problem);

/*
 * The variable of a cell anywhere, in any layer up to the frame's own. A known cell has a constant.
 */
uint32_t problem_variable(const struct problem *problem, int64_t layer, struct point cell);

/* The rule at a cell, from this layer to the next. */
struct constraint problem_constraint(const struct problem *problem, int64_t layer,
                                     struct point cell);

/* With the two constants. */
uint32_t problem_variables(const struct problem *problem);

/*
 * A solver that has all the constraints. It fills in the options' sizes. A negative
 * `max_population` is no limit. NULL with the error set.
 */
struct solver *problem_solver(const struct problem *problem, struct solver_options options,
                              int64_t max_population, struct error *error);

/* Adds the live cells of the solution's first layer to a world. */
bool problem_add_ancestor(const struct problem *problem, const struct solver *solver,
                          struct world *world, struct error *error);

void problem_free(struct problem *problem);

/*
 * population.c: requires that at most `most` cells of the first layer live. That takes further
 * variables, from *variables on, and it adds their number to that. With a NULL solver it only
 * counts them, and fails if they or their clauses would be too many.
 */
bool limit_population(const struct problem *problem, int64_t most, struct solver *solver,
                      uint32_t *variables, struct error *error);

#endif
