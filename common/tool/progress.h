/*
 * The line that --progress keeps up to date on standard error:
 *
 *     5000 of 20000 generations, 2500/s, 6 s left
 */
#ifndef PROGRESS_H
#define PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct progress {
	const char *unit;
	int64_t done, total;   /* the total is negative if it is not known */
	bool unsteady;         /* the rate has varied too much to predict the time left */
	double started, shown; /* when the run began, and when the line was last drawn */
	int width;             /* of the line on the screen */
};

struct progress progress_start(const char *unit, int64_t total);

/*
 * Sets how much is done, and redraws the line if it is time to. After a call that is not `steady`,
 * the line gives the time so far in place of the time left.
 */
void progress_update(struct progress *progress, int64_t done, bool steady);

/* Draws the line once more and ends it. */
void progress_finish(struct progress *progress);

/*
 * search_report.c: what a tool says during a search: the line of --progress, and a note if the
 * search is long.
 */

struct search_report {
	bool shows_progress;
	struct progress progress;
	char advice[128]; /* what makes the search easier; it follows the word "try" */
};

/* The caller then fills in the advice. */
struct search_report search_report_start(bool shows_progress);

/*
 * It fits the solver's effort_callback, with the report as the context. The note comes only once in
 * a run.
 */
void search_report_update(void *context, int64_t conflicts, bool is_long);

/* Ends the line of --progress. */
void search_report_finish(struct search_report *report);

#endif
