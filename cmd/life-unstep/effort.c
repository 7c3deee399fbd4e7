#include "unstep.h"

#include "tool/tool.h"

#include <stdio.h>

enum {
	SLICE = UNITS_PER_SECOND / 20,      /* between two looks at the progress line */
	LONG_SEARCH = 5 * UNITS_PER_SECOND, /* for one ancestor, after which there is a note */
};

struct effort effort_start(const struct settings *settings, const struct world *frame,
                           struct error *error)
{
	return (struct effort){settings, frame->edge == EDGE_NONE,
	                       .progress = progress_start("conflicts", -1), .error = error};
}

static void note_long_search(struct effort *effort)
{
	const struct settings *const settings = effort->settings;
	static bool noted; /* once is enough */
	char advice[128];

	if (noted)
		return;
	noted = true;
	snprintf(advice, sizeof advice, "%s%s%sa smaller pattern, or another --seed",
	         settings->generations > 1 ? "a lower -n, " : "",
	         effort->on_plane ? "a wider --margin, " : "",
	         settings->max_population >= 0 ? "a higher --max-population, " : "");
	if (settings->progress) /* the note needs a line of its own */
		progress_finish(&effort->progress);
	note(advice, "this search is long, and may never finish");
}

enum answer effort_solve(struct effort *effort, struct solver *solver, int64_t units)
{
	const int64_t before = effort->done.units;
	enum answer answer = ANSWER_UNDECIDED;

	while (answer == ANSWER_UNDECIDED && effort->done.units - before < units) {
		answer = solver_search(solver, SLICE, &effort->done);
		if (effort->done.units - effort->done_at_ancestor > LONG_SEARCH)
			note_long_search(effort);
		if (effort->settings->progress)
			progress_update(&effort->progress, effort->done.conflicts, false);
	}
	if (answer == ANSWER_NO_MEMORY)
		fail_memory(effort->error);
	return answer;
}

void effort_finish(struct effort *effort)
{
	if (effort->settings->progress)
		progress_finish(&effort->progress);
}
