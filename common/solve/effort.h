/* Runs solvers, adds up their work, and tells its owner now and then how that is going. */
#ifndef EFFORT_H
#define EFFORT_H

#include "solver.h"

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
