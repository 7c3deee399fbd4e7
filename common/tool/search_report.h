/* What a tool says during a search: the line of --progress, and a note if the search is long. */
#ifndef SEARCH_REPORT_H
#define SEARCH_REPORT_H

#include "progress.h"

struct search_report {
	bool shows_progress;
	struct progress progress;
	char advice[128]; /* what makes the search easier; it follows the word "try" */
};

/* The caller then fills in the advice. */
struct search_report search_report_start(bool shows_progress);

/* It fits solve/effort.h, with the report as the context. The note comes only once in a run. */
void search_report_update(void *context, int64_t conflicts, bool is_long);

/* Ends the line of --progress. */
void search_report_finish(struct search_report *report);

#endif
