/* What the solver keeps, and the functions that its files share. solver.h explains the words. */
#ifndef STATE_H
#define STATE_H

#include "solver.h"

enum truth { UNSET, HOLDS, FAILS };

/* Why a literal was set, or what a conflict breaks. */
struct reason {
	enum { NO_REASON, BY_CONSTRAINT, BY_CLAUSE } kind; /* a decision has none */
	uint32_t index;                                    /* of the constraint or clause */
};

struct variable {
	/* While it is set: */
	uint32_t level;
	uint32_t position; /* on the trail */
	struct reason reason;

	bool target; /* the value that a decision gives it */
	bool seen;   /* by the analysis of the present conflict */
};

/*
 * The constraints that a variable is in. They count from 1, and 0 fills the rest. For each, `terms`
 * has what it adds to the state by being dead, in all its places there. Being live adds twice that.
 */
struct uses {
	uint32_t constraints[PLACES];
	uint16_t terms[PLACES];
};

/* The first two literals are the watched ones. */
struct clause {
	uint32_t size;
	uint32_t glue; /* how many levels its literals had (LBD). A clause of few is of more use */
	uint32_t used; /* it took part in a conflict lately, so it survives this many restarts */
	literal literals[];
};

struct watcher {
	uint32_t clause;
	literal blocker; /* another of its literals. If that holds, the clause need not be loaded */
};

struct watches {
	struct watcher *at;
	size_t count, capacity;
};

/* A step on the path to the last solution. See search.c. */
struct branch {
	literal taken;
	bool is_second; /* all solutions with the opposite have been given */
};

struct solver {
	struct solver_options options;
	int64_t work;      /* in the present call */
	int64_t conflicts; /* in all */
	bool exhausted, out_of_memory;

	/* The constraints, each with its state (table.h) by the literals propagated so far. */
	struct constraint *constraints;
	uint16_t *states;
	uint32_t constraint_count;
	struct uses *uses; /* by variable */

	/* The trail. */
	uint8_t *truths; /* an enum truth for each literal */
	struct variable *variables;
	literal *trail;
	uint32_t trail_length, propagated; /* only so many have had their effects worked out */
	uint32_t *level_starts;            /* [i] is the position of the decision of level i + 1 */
	uint32_t level;
	uint32_t target_length; /* of the trail that the targets come from */

	/*
	 * The clauses lie end to end, the given ones first. A clause's index is that of its first word.
	 */
	uint32_t *words;
	size_t word_count, word_capacity, given_words;
	struct watches *watches;        /* for each literal, the clauses that watch it */
	int64_t restarts, last_restart; /* the conflicts at that time */

	/* The analysis of a conflict. */
	literal *learnt, explanation[PLACES];
	uint32_t learnt_size;
	bool *level_seen;

	/*
	 * A binary heap of variables from heap[1] on, the most active first. It has all that are unset.
	 */
	double *activities, bump;
	uint32_t *heap, *heap_positions; /* 0 for a variable that is not in it */
	uint32_t heap_size;

	struct branch *path;
	uint32_t path_length;
	bool at_solution;
};

static inline struct clause *clause_at(const struct solver *solver, size_t index)
{
	return (struct clause *)(solver->words + index);
}

static inline struct variable *variable_in(const struct solver *solver, literal it)
{
	return &solver->variables[variable_of(it)];
}

/* False for a variable that is dead, or unset. */
static inline bool is_live(const struct solver *solver, uint32_t variable)
{
	return solver->truths[literal_of(variable, true)] == HOLDS;
}

/* propagate.c */

/* Puts a literal that is unset on the trail. */
static inline void assign(struct solver *solver, literal it, struct reason reason)
{
	struct variable *const variable = variable_in(solver, it);

	solver->truths[it] = HOLDS;
	solver->truths[opposite(it)] = FAILS;
	variable->level = solver->level;
	variable->position = solver->trail_length;
	variable->reason = reason;
	solver->trail[solver->trail_length++] = it;
}

static inline void open_level(struct solver *solver)
{
	solver->level_starts[solver->level++] = solver->trail_length;
}

static inline void decide(struct solver *solver, literal decision)
{
	open_level(solver);
	assign(solver, decision, (struct reason){.kind = NO_REASON});
}

/* Sets what a constraint's verdict forces, if anything. False if its state is impossible. */
static inline bool apply_verdict(struct solver *solver, uint32_t constraint)
{
	const int verdict = solver->options.table->verdicts[solver->states[constraint]];

	if (verdict >= FORCES) {
		const int place = (verdict - FORCES) / 2;
		const literal forced =
			literal_of(solver->constraints[constraint].variables[place], (verdict - FORCES) % 2);

		/* If it has been set the other way, the conflict shows when that is propagated. */
		if (solver->truths[forced] == UNSET)
			assign(solver, forced, (struct reason){BY_CONSTRAINT, constraint});
	}
	return verdict != IMPOSSIBLE;
}

/* Sets all that follows from the trail. Returns a conflict, or NO_REASON if there is none. */
struct reason propagate(struct solver *solver);

/* Undoes the levels above this one. */
void backtrack(struct solver *solver, uint32_t level);

/* depth_first.c: as solver_search, by the second method. */
enum answer search_depth_first(struct solver *solver, int64_t units);

/* learn.c: learns a clause from a conflict above level 0, jumps back, and sets what it forces. */
void learn(struct solver *solver, struct reason conflict);

/* clauses.c */

void add_watch(struct solver *solver, literal watched, struct watcher watch);
void free_watches(struct solver *solver);

/* Keeps a clause of two literals or more, and gives its index. False if memory runs out. */
bool add_clause(struct solver *solver, const literal *literals, uint32_t size, uint32_t glue,
                uint32_t *index);

/* Call this when the clause has taken part in a conflict. */
void note_use(struct clause *clause);

/* Whether the learnt clauses take so much memory that some must be forgotten now. */
bool clauses_are_full(const struct solver *solver);

/* Keeps those that are reasons on the trail, and those that seem of most use. */
void forget_clauses(struct solver *solver);

/* order.c */

void order_start(struct solver *solver);

/* Raises the activity of a variable that took part in a conflict. */
void order_bump(struct solver *solver, uint32_t variable);

/* After each conflict, makes the earlier ones count for less. */
void order_decay(struct solver *solver);

/* Takes back a variable that has been unset. */
void order_insert(struct solver *solver, uint32_t variable);

/* The most active variable that is unset. There must be one. */
uint32_t order_next(struct solver *solver);

#endif
