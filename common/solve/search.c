/*
 * The main loop.
 *
 * To find further solutions, most solvers add a clause that forbids the last one. Those could never
 * be forgotten, so memory would grow without end. We go through the solutions depth first instead.
 * The values of the solution variables in the last one are kept, in order, as a path. Its last
 * variable that has not yet been tried both ways is reversed, and those after it are dropped. The
 * solver then takes the path's literals as its first decisions (assumptions), until they give a
 * solution or prove impossible.
 */
#include "state.h"

#include <assert.h>

/* All solutions that follow the path have been given. */
static void take_next_branch(struct solver *solver)
{
	while (solver->path_length && solver->path[solver->path_length - 1].is_second)
		solver->path_length--;
	if (!solver->path_length) {
		solver->exhausted = true;
		return;
	}
	struct branch *const last = &solver->path[solver->path_length - 1];

	*last = (struct branch){opposite(last->taken), .is_second = true};
	backtrack(solver, solver->path_length - 1);
}

/* Each literal of the path has a level of its own, even if it has been propagated already. */
static void follow_path(struct solver *solver)
{
	const literal next = solver->path[solver->level].taken;

	if (solver->truths[next] == UNSET) {
		decide(solver, next);
	} else if (solver->truths[next] == HOLDS) {
		open_level(solver);
	} else {
		assert(solver->level + 1 == solver->path_length); /* the others have led to a solution */
		take_next_branch(solver);
	}
}

/* At a solution, fills the path in. The levels above its old end have nothing to do with it. */
static void leave_solution(struct solver *solver)
{
	const uint32_t old_length = solver->path_length;

	for (; solver->path_length < solver->options.solution_variables; solver->path_length++) {
		const uint32_t variable = FIRST_VARIABLE + solver->path_length;

		solver->path[solver->path_length] =
			(struct branch){.taken = literal_of(variable, is_live(solver, variable))};
	}
	backtrack(solver, old_length);
	take_next_branch(solver);
}

/*
 * The trail below a conflict's level is free of conflicts. If it is the longest such trail so far,
 * its values become the targets.
 */
static void update_targets(struct solver *solver)
{
	const uint32_t length = solver->level_starts[solver->level - 1];

	if (length <= solver->target_length)
		return;
	for (uint32_t i = 0; i < length; i++)
		variable_in(solver, solver->trail[i])->target = says_live(solver->trail[i]);
	solver->target_length = length;
}

/* Each wait is longer than the last, so that in the end one is long enough for any search. */
static bool restart_is_due(const struct solver *solver)
{
	const int64_t interval = solver->options.restart_interval;

	return solver->conflicts - solver->last_restart >= interval + solver->restarts * interval / 8;
}

static void restart(struct solver *solver)
{
	backtrack(solver, 0);
	forget_clauses(solver);
	solver->target_length = 0;
	solver->last_restart = solver->conflicts;
	solver->restarts++;
}

static enum answer search(struct solver *solver, int64_t units)
{
	if (solver->at_solution)
		leave_solution(solver);
	solver->at_solution = false;
	while (!solver->exhausted && solver->work < units) {
		const struct reason conflict = propagate(solver);

		if (solver->out_of_memory)
			return ANSWER_NO_MEMORY;
		if (conflict.kind != NO_REASON && solver->level == 0) {
			solver->exhausted = true;
		} else if (conflict.kind != NO_REASON) {
			solver->conflicts++;
			update_targets(solver);
			learn(solver, conflict);
			if (clauses_are_full(solver))
				forget_clauses(solver);
		} else if (restart_is_due(solver)) {
			restart(solver);
		} else if (solver->level < solver->path_length) {
			follow_path(solver);
		} else if (solver->trail_length < solver->options.variables) {
			const uint32_t variable = order_next(solver);

			decide(solver, literal_of(variable, solver->variables[variable].target));
		} else {
			solver->at_solution = true;
			return ANSWER_SOLUTION;
		}
	}
	return solver->exhausted ? ANSWER_NONE : ANSWER_UNDECIDED;
}

enum answer solver_search(struct solver *solver, int64_t units, struct work *done)
{
	const int64_t conflicts_before = solver->conflicts;

	solver->work = 0;
	const enum answer answer =
		solver->options.depth_first ? search_depth_first(solver, units) : search(solver, units);

	done->units += solver->work;
	done->conflicts += solver->conflicts - conflicts_before;
	return answer;
}
