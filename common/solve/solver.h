/*
 * A SAT solver: it finds values for variables, each live (true) or dead (false), that meet a set of
 * constraints, or proves that there are none. Our variables are unknown cells, and a constraint is
 * the rule at one cell (table.h). The method is conflict-driven clause learning (CDCL).
 *
 * Say that the cells P and Q are dead, and so are all dots. P must be born, and Q must not:
 *
 *     p x y q         So exactly three of p, x, y and z are live,
 *     . P Q .         and the number of live ones among x, y, z and q is not three.
 *     . z . .
 *
 * The solver guesses a value, which is called a decision, and then sets all that follows from it,
 * which is called propagation. Each decision opens a new level. The trail lists all values in the
 * order in which they were set, and each one that was propagated has a reason:
 *
 *     level   trail      reason
 *       1     q live     a decision. Nothing follows
 *       2     w dead     a decision, about some cell far away
 *       3     x dead     a decision
 *             p live     P needs three, and x is dead
 *             y live     the same
 *             z live     the same
 *
 * Now Q has three live neighbours. That is a conflict: q live, x dead, y live and z live cannot all
 * hold. Plain backtracking would try x live, and would run into this conflict again after each
 * change of w. CDCL asks why it happened. It replaces the latest value in the conflict by its
 * reason, first z and then y, until only one value of the last level is left. That one is called
 * the first unique implication point (UIP), and here it is x. So "q live and x dead" is enough for
 * the conflict. The solver learns the opposite:
 *
 *     q is dead, or x is live
 *
 * Such a statement is a clause, and each part of it a literal. The solver now jumps back to level
 * 1, right past w, and there the new clause propagates x live. As long as it keeps the
 * clause, it will not try that pair again.
 *
 * If a conflict follows from no decision at all, there is no solution. If all variables have values
 * and there is no conflict, they are one.
 *
 * Learnt clauses follow from the constraints, so all the rest only affects the speed:
 *
 *  - It decides the variable that has been in most recent conflicts (VSIDS).
 *  - It gives that the value it had in the longest trail without a conflict (the target phase).
 *  - Now and then it undoes all decisions (a restart), and forgets the less useful clauses.
 *
 * Learning takes time, and in a narrow box it does not pay. So a solver can also be told to search
 * depth first, with propagation alone.
 *
 * Read the files in this order:
 *
 *     table.h         the rule, as the solver uses it
 *     state.h         what the solver keeps
 *     propagate.c     the trail
 *     depth_first.c   the main loop without learning
 *     search.c        the main loop with it, and going on to further solutions
 *     learn.c         from a conflict to a clause
 *     clauses.c       keeping and forgetting clauses
 *     order.c         which variable to decide next
 *     solver.c        making and freeing a solver
 */
#ifndef SOLVER_H
#define SOLVER_H

#include "table.h"

/* Variables are numbered. The first two are constants, which stand for cells that are known. */
enum { KNOWN_DEAD, KNOWN_LIVE, FIRST_VARIABLE };

/* A variable with a value: 2 * variable if it is dead, and 1 more if it is live. */
typedef uint32_t literal;

static inline literal literal_of(uint32_t variable, bool live)
{
	return 2 * variable + live;
}

static inline uint32_t variable_of(literal it)
{
	return it / 2;
}

static inline bool says_live(literal it)
{
	return it % 2;
}

static inline literal opposite(literal it)
{
	return it ^ 1;
}

/*
 * The variables of a cell's 3x3 square, and of its next state: the ten places of table.h. A
 * variable may fill several places, but may be in ten constraints at most, as a cell is. The two
 * constants are exempt.
 */
struct constraint {
	uint32_t variables[PLACES];
};

struct solver_options {
	const struct table *table;
	uint32_t variables;   /* with the two constants */
	uint32_t constraints; /* at most */

	/* Solutions count as different only by this many variables: the first after the constants. */
	uint32_t solution_variables;

	/*
	 * Search depth first. That decides only the solution variables. So if their values leave no
	 * way to meet the clauses, propagation alone must show it.
	 */
	bool depth_first;

	uint64_t seed; /* varies the order of the first decisions */

	/* For these, 0 is the usual value (solver.c). */
	int64_t restart_interval;
	size_t learnt_words; /* for tests, so that small problems fill the memory */
};

struct solver;

/* NULL if memory runs out. */
struct solver *solver_new(struct solver_options options);

/*
 * These three set the problem up, before the first search. A variable is first tried as dead,
 * unless it is preferred otherwise.
 */
void solver_constrain(struct solver *solver, const struct constraint *constraint);
void solver_require(struct solver *solver, const literal *clause, size_t size);
void solver_prefer(struct solver *solver, uint32_t variable, bool live);

enum answer {
	ANSWER_SOLUTION,  /* one that has not been given before */
	ANSWER_NONE,      /* there is no other */
	ANSWER_UNDECIDED, /* so far */
	ANSWER_NO_MEMORY,
};

/* Work is counted and not timed, so that a search goes the same way on any machine. */
struct work {
	int64_t units, conflicts;
};

/* A processor does very roughly this many. */
enum { UNITS_PER_SECOND = 15000000 };

/* Goes on with the search, for about `units` of work at most. It adds what it did to `done`. */
enum answer solver_search(struct solver *solver, int64_t units, struct work *done);

/* A variable's value in the solution just found. */
bool solver_value(const struct solver *solver, uint32_t variable);

void solver_free(struct solver *solver);

/*
 * formula.c: clauses for a solver that is yet to be made. They may bring in variables of their own,
 * and a solver must know the number of those from the start.
 */

/* Start from {.variables = ...}, the number that are in use already, with the two constants. */
struct formula {
	uint32_t variables;
	literal *literals; /* the clauses, each ended by END_OF_CLAUSE */
	size_t count, capacity;
	bool out_of_memory; /* some are missing */
};

#define END_OF_CLAUSE UINT32_MAX

/* Two literals of the constant KNOWN_LIVE. A clause is met by the first, and ignores the second. */
enum { TRUE_LITERAL = 2 * KNOWN_LIVE + 1, FALSE_LITERAL = 2 * KNOWN_LIVE };

/* A new variable, as the literal that says it is live (true). */
literal formula_variable(struct formula *formula);

/* Adds a literal to the last clause, or ends that. */
void formula_add(struct formula *formula, literal it);

/* Adds a whole clause: at least one of the three must hold. */
void formula_require(struct formula *formula, literal a, literal b, literal c);

void formula_free(struct formula *formula);

/* effort.c: runs solvers, adds up their work, and reports on it now and then. */

/* `is_long` says that the search has made no headway for some seconds' worth of work. */
typedef void effort_callback(void *context, int64_t conflicts, bool is_long);

/* The caller sets the first three members, and zeroes the rest. */
struct effort {
	struct error *error;
	effort_callback *report; /* may be NULL */
	void *context;           /* is passed to it */

	struct work done;
	int64_t done_at_headway; /* the units of work at the last call of effort_note_headway */
};

/* Searches until it has an answer, or has done `units` of work. Lack of memory sets the error. */
enum answer effort_solve(struct effort *effort, struct solver *solver, int64_t units);

/* For a search that adds to `done` by itself: call this after each short run, with its answer. */
void effort_report(struct effort *effort, enum answer answer);

/* Call this when the search has got somewhere, as when it has found a result. */
static inline void effort_note_headway(struct effort *effort)
{
	effort->done_at_headway = effort->done.units;
}

#endif
