/*
 * A search for a pattern, put in the solver's terms: which cells are unknown, and where the rule
 * ties them together.
 *
 * The unknown cells fill a box, the region, once for each of several consecutive generations. We
 * call those the layers. After the last layer comes either a goal, whose cells are known, or the
 * first layer again. A goal makes it a search for ancestors, and the other for patterns that
 * repeat.
 *
 * On the plane all outside the region must be dead, and stay so. That takes constraints in a ring
 * around the region too:
 *
 *     r r r r r r r
 *     r ? ? ? ? ? r      ?  unknown, and its next state is in the next layer, or the goal
 *     r ? ? ? ? ? r      r  dead, and must not be born
 *     r r r r r r r
 *
 *     problem.c      the variables and the constraints
 *     formula.c      any further conditions, as clauses
 *     population.c   one such condition: a limit on the population
 *     solver.h       the solver
 *     effort.c       running it, with an eye on how long that takes
 */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "solver.h"
#include "world/world.h"

/* The most unknown cells, in all layers together. The solver needs about 190 bytes for each. */
enum { MOST_UNKNOWNS = 1000000 };

/* Start from {0}. Points and boxes are counted from the region's top left. */
struct problem {
	int64_t layers;
	struct size size;       /* of the region */
	bool wraps;             /* the region is a torus */
	struct box constrained; /* the cells whose next state must be right */

	bool repeats;       /* after the last layer comes the first, and not the goal */
	struct point shift; /* by which it has then moved */
	struct grid goal;   /* of the region's size */

	/*
	 * Cells that the symmetry (cells/symmetry.h) maps to each other share a variable, and only the
	 * first of them has a constraint.
	 */
	unsigned symmetry_maps;

	/*
	 * The variable of each unknown cell, layer by layer and in reading order. Without symmetry this
	 * may be NULL, and then the variables simply count up in that order.
	 */
	uint32_t *numbering;
	uint32_t variables; /* how many the cells have, with the two constants */
};

static inline struct box problem_region(const struct problem *problem)
{
	return box_at((struct point){0, 0}, problem->size);
}

/* Refuses more than MOST_UNKNOWNS cells. */
bool check_unknowns(struct size size, int64_t layers, struct error *error);

/* Whether the symmetry maps the cell to one that is earlier in reading order. */
bool is_symmetric_copy(const struct problem *problem, struct point cell);

/*
 * The variable of a cell anywhere, in any layer or in what comes after the last. A known cell has a
 * constant.
 */
uint32_t problem_variable(const struct problem *problem, int64_t layer, struct point cell);

/* The rule at a cell, from this layer to the next. */
struct constraint problem_constraint(const struct problem *problem, int64_t layer,
                                     struct point cell);

/*
 * A solver that has all the constraints, and the formula's clauses. The caller need not set the
 * numbers of variables and constraints in the options. NULL if memory runs out, or ran out for the
 * formula.
 */
struct solver *problem_solver(const struct problem *problem, const struct formula *formula,
                              struct solver_options options, struct error *error);

/* Adds the first layer of the solution just found to a world, with its top left at `corner`. */
bool problem_add_solution(const struct problem *problem, const struct solver *solver,
                          struct point corner, struct world *world, struct error *error);

void problem_free(struct problem *problem);

/*
 * population.c: adds clauses that allow at most `most` live cells in the first layer. A negative
 * number is no limit. It refuses a limit that would take too many of them.
 */
bool limit_population(const struct problem *problem, int64_t most, struct formula *formula,
                      struct error *error);

/* Returns the population of some solution with at most so many cells, or -1 if there is none. */
typedef int64_t population_finder(void *context, int64_t most);

/*
 * For --smallest: asks for a smaller solution than the last, until there is none. So only one
 * search has to fail, and those are the slow ones. It returns the least population, or -1.
 */
int64_t find_least_population(int64_t most, population_finder *find, void *context);

#endif
