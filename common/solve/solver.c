/* Making a solver, asking it, and freeing it. */
#include "state.h"

#include <assert.h>
#include <stdlib.h>

enum {
	/*
	 * The conflicts before the first restart. Most solvers restart far more often, but here that
	 * makes it slower to find a solution.
	 */
	RESTART_INTERVAL = 2000,

	/* 32 MB of learnt clauses. With their watches, and the room to grow, that is under 100 MB. */
	LEARNT_WORDS = 1 << 23,
};

/* An array of zeros. */
static void *new_array(struct solver *solver, size_t count, size_t size)
{
	void *const items = calloc(count, size);

	solver->out_of_memory |= !items;
	return items;
}

#define ALLOCATE(items, count) ((items) = new_array(solver, count, sizeof *(items)))

struct solver *solver_new(struct solver_options options)
{
	struct solver *const solver = malloc(sizeof *solver);
	const size_t variables = options.variables, constraints = (size_t)options.constraints + 1;

	if (!solver)
		return NULL;
	if (!options.restart_interval)
		options.restart_interval = RESTART_INTERVAL;
	if (!options.learnt_words)
		options.learnt_words = LEARNT_WORDS;
	*solver = (struct solver){.options = options};
	ALLOCATE(solver->constraints, constraints);
	ALLOCATE(solver->states, constraints);
	ALLOCATE(solver->uses, variables);
	ALLOCATE(solver->truths, 2 * variables);
	ALLOCATE(solver->variables, variables);
	ALLOCATE(solver->trail, variables);
	ALLOCATE(solver->level_starts, variables);
	ALLOCATE(solver->watches, 2 * variables);
	ALLOCATE(solver->learnt, variables);
	ALLOCATE(solver->level_seen, variables);
	ALLOCATE(solver->activities, variables);
	ALLOCATE(solver->heap, variables);
	ALLOCATE(solver->heap_positions, variables);
	ALLOCATE(solver->path, (size_t)options.solution_variables + 1);
	if (solver->out_of_memory) {
		solver_free(solver);
		return NULL;
	}
	order_start(solver);

	/* The constants are in the states from the start, so they count as propagated. */
	assign(solver, literal_of(KNOWN_DEAD, false), (struct reason){.kind = NO_REASON});
	assign(solver, literal_of(KNOWN_LIVE, true), (struct reason){.kind = NO_REASON});
	solver->propagated = solver->trail_length;
	return solver;
}

/* Gives the entry that the constraint has already, or else a free one, from `place` on. */
static int find_use(const struct uses *uses, uint32_t constraint, int place)
{
	for (int i = 0; i < PLACES; i++)
		if (uses->constraints[i] == constraint)
			return i;
	for (int tried = 1; uses->constraints[place]; tried++) {
		assert(tried < PLACES);
		place = (place + 1) % PLACES;
	}
	return place;
}

void solver_constrain(struct solver *solver, const struct constraint *constraint)
{
	const uint32_t index = ++solver->constraint_count;
	unsigned state = 0;

	assert(index <= solver->options.constraints);
	for (int place = 0; place < PLACES; place++) {
		const uint32_t variable = constraint->variables[place];

		if (variable < FIRST_VARIABLE) {
			state += state_term(place, variable == KNOWN_LIVE);
		} else {
			struct uses *const uses = &solver->uses[variable];
			const int i = find_use(uses, index, place);

			uses->constraints[i] = index;
			uses->terms[i] = (uint16_t)(uses->terms[i] + state_term(place, false));
		}
	}
	solver->constraints[index] = *constraint;
	solver->states[index] = (uint16_t)state;
	solver->exhausted |= !apply_verdict(solver, index);
}

/*
 * Puts those of the clause's literals that may still hold in `learnt`, once each. False if the
 * clause is met anyway. Each is marked as failing for a moment, which shows up a repeat of it, and
 * its opposite.
 */
static bool simplify(struct solver *solver, const literal *clause, size_t size)
{
	uint8_t *const truths = solver->truths;
	bool is_met = false;

	solver->learnt_size = 0;
	for (const literal *it = clause; it < clause + size; it++) {
		is_met |= truths[*it] == HOLDS;
		if (truths[*it] == UNSET) {
			truths[*it] = FAILS;
			truths[opposite(*it)] = HOLDS;
			solver->learnt[solver->learnt_size++] = *it;
		}
	}
	for (uint32_t i = 0; i < solver->learnt_size; i++)
		truths[solver->learnt[i]] = truths[opposite(solver->learnt[i])] = UNSET;
	return !is_met;
}

void solver_require(struct solver *solver, const literal *clause, size_t size)
{
	assert(solver->word_count == solver->given_words);
	if (!simplify(solver, clause, size))
		return;
	if (solver->learnt_size > 1)
		add_clause(solver, solver->learnt, solver->learnt_size, 0, &(uint32_t){0});
	else if (solver->learnt_size == 1)
		assign(solver, solver->learnt[0], (struct reason){.kind = NO_REASON});
	else
		solver->exhausted = true;
	solver->given_words = solver->word_count;
}

void solver_prefer(struct solver *solver, uint32_t variable, bool live)
{
	solver->variables[variable].target = live;
}

bool solver_value(const struct solver *solver, uint32_t variable)
{
	return is_live(solver, variable);
}

void solver_free(struct solver *solver)
{
	if (!solver)
		return;
	if (solver->watches)
		free_watches(solver);
	free(solver->constraints);
	free(solver->states);
	free(solver->uses);
	free(solver->truths);
	free(solver->variables);
	free(solver->trail);
	free(solver->level_starts);
	free(solver->words);
	free(solver->watches);
	free(solver->learnt);
	free(solver->level_seen);
	free(solver->activities);
	free(solver->heap);
	free(solver->heap_positions);
	free(solver->path);
	free(solver);
}
