/*
 * Working out what follows from each literal on the trail, and undoing it.
 *
 * A constraint keeps its state up to date, so one look at the table tells what it forces. Clauses
 * are too many for that. But a clause forces nothing while two of its literals do not fail. So it
 * only watches two such, and is left alone until one of them fails. It then watches another, and if
 * there is none, its last literal is forced. This needs no undoing. It is known as two watched
 * literals.
 */
#include "state.h"

/* The work of propagating a literal, where looking into a clause is 1. */
enum { LITERAL_WORK = 8 };

/* All the states are updated, even after a conflict, since `backtrack` will undo all. */
static struct reason update_constraints(struct solver *solver, literal set)
{
	const struct uses *const uses = &solver->uses[variable_of(set)];
	struct reason conflict = {.kind = NO_REASON};

	for (int i = 0; i < PLACES; i++) {
		const uint32_t index = uses->constraints[i];

		if (!index)
			continue;
		solver->states[index] =
			(uint16_t)(solver->states[index] + (uses->terms[i] << says_live(set)));
		if (!apply_verdict(solver, index))
			conflict = (struct reason){BY_CONSTRAINT, index};
	}
	return conflict;
}

/* The index of a literal that is not watched and does not fail, or 0 if there is none. */
static uint32_t find_replacement(const struct solver *solver, const struct clause *clause)
{
	for (uint32_t i = 2; i < clause->size; i++)
		if (solver->truths[clause->literals[i]] != FAILS)
			return i;
	return 0;
}

/* Visits the clauses that watch a literal that has just failed. */
static struct reason update_clauses(struct solver *solver, literal failed)
{
	struct watches *const watches = &solver->watches[failed];
	struct reason conflict = {.kind = NO_REASON};
	size_t kept = 0;

	for (size_t i = 0; i < watches->count; i++) {
		const struct watcher watch = watches->at[kept++] = watches->at[i];

		if (solver->truths[watch.blocker] == HOLDS || conflict.kind != NO_REASON)
			continue;
		struct clause *const clause = clause_at(solver, watch.clause);
		literal *const literals = clause->literals;
		const literal other = literals[0] == failed ? literals[1] : literals[0];

		solver->work++;
		watches->at[kept - 1].blocker = other;
		if (solver->truths[other] == HOLDS)
			continue;
		const uint32_t replacement = find_replacement(solver, clause);

		if (replacement) {
			literals[0] = other;
			literals[1] = literals[replacement];
			literals[replacement] = failed;
			add_watch(solver, literals[1], (struct watcher){watch.clause, other});
			kept--;
		} else if (solver->truths[other] == UNSET) {
			assign(solver, other, (struct reason){BY_CLAUSE, watch.clause});
		} else {
			conflict = (struct reason){BY_CLAUSE, watch.clause};
		}
	}
	watches->count = kept;
	return conflict;
}

struct reason propagate(struct solver *solver)
{
	struct reason conflict = {.kind = NO_REASON};

	while (conflict.kind == NO_REASON && solver->propagated < solver->trail_length) {
		const literal set = solver->trail[solver->propagated++];

		solver->work += LITERAL_WORK;
		conflict = update_constraints(solver, set);
		if (conflict.kind == NO_REASON)
			conflict = update_clauses(solver, opposite(set));
	}
	return conflict;
}

/* Where there is no constraint the term is 0, so that needs no test. */
static void undo_constraints(struct solver *solver, literal set)
{
	const struct uses *const uses = &solver->uses[variable_of(set)];

	for (int i = 0; i < PLACES; i++) {
		uint16_t *const state = &solver->states[uses->constraints[i]];

		*state = (uint16_t)(*state - (uses->terms[i] << says_live(set)));
	}
}

void backtrack(struct solver *solver, uint32_t level)
{
	if (solver->level <= level)
		return;
	while (solver->trail_length > solver->level_starts[level]) {
		const literal set = solver->trail[--solver->trail_length];

		if (solver->trail_length < solver->propagated)
			undo_constraints(solver, set);
		solver->truths[set] = solver->truths[opposite(set)] = UNSET;
		order_insert(solver, variable_of(set));
	}
	solver->propagated = solver->trail_length;
	solver->level = level;
}
