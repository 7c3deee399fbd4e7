#include "progress.h"

#include "tool.h"

struct search_report search_report_start(bool shows_progress)
{
	return (struct search_report){shows_progress, .progress = progress_start("conflicts", -1)};
}

void search_report_update(void *context, int64_t conflicts, bool is_long)
{
	static bool noted;
	struct search_report *const report = context;

	if (report->shows_progress)
		progress_update(&report->progress, conflicts, false);
	if (is_long && !noted) {
		noted = true;
		search_report_finish(report); /* the note needs a line of its own */
		note(report->advice, "this search is long, and may never finish");
	}
}

void search_report_finish(struct search_report *report)
{
	if (report->shows_progress)
		progress_finish(&report->progress);
}
