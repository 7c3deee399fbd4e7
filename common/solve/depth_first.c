/*
 * The solver's second method: plain backtracking. It decides the solution variables in the order
 * of their numbers, and propagates as usual. After a conflict or a solution it takes back the last
 * decision, and gives that variable the other value. It learns nothing.
 *
 * So it may run into the same conflict again and again. But each step is far cheaper, and if the
 * order sweeps along a narrow box, the cause of a conflict is seldom far back anyway.
 */
#include "state.h"

#include "base/pool.h"

enum {
	/* Without conflicts to analyse, this many times as much propagation fits in a unit of work. */
	SPEEDUP = 5,

	/* Dead is tried first. But with a seed other than 0, one variable in this many starts live. */
	LIVE_FIRST_ODDS = 8,
};

static bool tries_live_first(const struct solver *solver, uint32_t variable)
{
	const uint64_t seed = solver->options.seed;

	return seed && pool_hash((const uint64_t[]){seed, variable}, 2) % LIVE_FIRST_ODDS == 0;
}

/*
 * The value that was decided has failed, so its opposite is forced. That is set on the level
 * before, so that it is not reversed again. Returns the variable.
 */
static uint32_t reverse_last_decision(struct solver *solver)
{
	const literal decision = solver->trail[solver->level_starts[solver->level - 1]];

	backtrack(solver, solver->level - 1);
	assign(solver, opposite(decision), (struct reason){.kind = NO_REASON});
	return variable_of(decision);
}

static enum answer search(struct solver *solver, int64_t units)
{
	const uint32_t end = FIRST_VARIABLE + solver->options.solution_variables;
	uint32_t next = FIRST_VARIABLE; /* all before it are set */

	while (!solver->exhausted && solver->work < units) {
		const bool is_dead_end = solver->at_solution || propagate(solver).kind != NO_REASON;

		if (solver->out_of_memory)
			return ANSWER_NO_MEMORY;
		solver->at_solution = false;
		if (is_dead_end && solver->level == 0) {
			solver->exhausted = true;
		} else if (is_dead_end) {
			solver->conflicts++;
			next = reverse_last_decision(solver);
		} else {
			while (next < end && solver->truths[literal_of(next, false)] != UNSET)
				next++;
			solver->at_solution = next == end;
			if (solver->at_solution)
				return ANSWER_SOLUTION;
			decide(solver, literal_of(next, tries_live_first(solver, next)));
		}
	}
	return solver->exhausted ? ANSWER_NONE : ANSWER_UNDECIDED;
}

enum answer search_depth_first(struct solver *solver, int64_t units)
{
	const enum answer answer = search(solver, units * SPEEDUP);

	solver->work = (solver->work + SPEEDUP - 1) / SPEEDUP;
	return answer;
}
