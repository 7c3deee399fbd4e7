/*
 * life-search finds still lifes, oscillators and ships from their period and shift.
 *
 * It gives a SAT solver one unknown for each cell of a box, in each generation of the period, and
 * asks that the generation after those be the first again (solve/problem.h). A solution is a
 * pattern that repeats. But that may be several objects, or one that was found before in another
 * place or phase, so it is split and checked before anything is written.
 *
 *     space.h        the patterns to look at, and subspaces of those
 *     search.c       a solver for one space
 *     conditions.c   its clauses: the full period, and no needless solutions
 *     portfolio.c    which solver runs when
 *     results.c      from a pattern to the new objects in it
 */
#ifndef SEARCH_H
#define SEARCH_H

#include "solve/effort.h"
#include "solve/problem.h"
#include "space.h"
#include "step/step.h"

/* search.c */

/* A search of one space by one method. {0} has not been started. */
struct search {
	struct problem problem;
	struct solver *solver;
};

/*
 * The space must face upward. Each of its objects is in some solution, though perhaps in another
 * place or phase. The caller need not set the numbers of variables and constraints in the options.
 */
bool search_start(struct search *search, const struct space *space, struct solver_options options,
                  struct error *error);

/* Makes the world, whose rule is set, the first generation of the solution just found. */
bool search_pattern(const struct search *search, struct world *world, struct error *error);

/* Leaves it {0}. */
void search_free(struct search *search);

/*
 * conditions.c: adds the clauses. The generations of each cell must have variables with consecutive
 * numbers, the first generation first.
 */
void add_conditions(const struct space *space, const struct problem *problem,
                    struct formula *formula);

/* results.c */

/* The caller sets the first four members, and zeroes the rest. */
struct results {
	struct motion motion; /* of the objects to write */
	int64_t wanted;
	bool (*write)(const struct world *object, struct error *error);
	struct error *error;

	int64_t written;
	struct pool codes; /* of the objects seen so far */
	struct analysis *analysis;
	struct engine *engine;
};

bool results_start(struct results *results);

/*
 * Writes those objects of the pattern that have the motion and are new, while any are wanted.
 * Returns whether it wrote one.
 */
bool results_add(struct results *results, const struct world *pattern);

void results_free(struct results *results);

/* portfolio.c: searches until enough is written, there is nothing more, or the error is set. */
void run_portfolio(struct space space, struct rule rule, uint64_t seed, struct effort *effort,
                   struct results *results);

#endif
