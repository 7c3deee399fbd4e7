#include "solver.h"

#include "base/number.h"

enum {
	SLICE = UNITS_PER_SECOND / 20, /* between two reports */
	LONG_SEARCH = 5 * UNITS_PER_SECOND,
};

void effort_report(struct effort *effort, enum answer answer)
{
	if (effort->report)
		effort->report(effort->context, effort->done.conflicts,
		               effort->done.units - effort->done_at_headway > LONG_SEARCH);
	if (answer == ANSWER_NO_MEMORY)
		fail_memory(effort->error);
}

enum answer effort_solve(struct effort *effort, struct solver *solver, int64_t units)
{
	struct work *const done = &effort->done;
	const int64_t before = done->units;
	enum answer answer = ANSWER_UNDECIDED;

	while (answer == ANSWER_UNDECIDED && done->units - before < units) {
		answer = solver_search(solver, lesser(SLICE, units - (done->units - before)), done);
		effort_report(effort, answer);
	}
	return answer;
}
