#include "progress.h"

#include "clock.h"

#include <inttypes.h>
#include <stdio.h>

static const double interval = 0.2; /* seconds between redraws */

static void show(struct progress *progress, double now)
{
	const double rate =
		now > progress->started ? (double)progress->done / (now - progress->started) : 0;
	const double left = rate > 0 ? (double)(progress->total - progress->done) / rate : 0;
	char line[160];

	if (progress->total < 0)
		snprintf(line, sizeof line, "%" PRId64 " generations, %.0f/s", progress->done, rate);
	else
		snprintf(line, sizeof line, "%" PRId64 " of %" PRId64 " generations, %.0f/s, %.0f s left",
		         progress->done, progress->total, rate, left);
	/* Blanks cover what is left of a longer line. */
	progress->width = fprintf(stderr, "\r%-*s", progress->width, line) - 1;
	progress->shown = now;
}

struct progress progress_start(int64_t total)
{
	const double now = clock_seconds();

	return (struct progress){
		.total = total, .stride = 1, .started = now, .updated = now, .shown = now};
}

void progress_update(struct progress *progress, int64_t generations)
{
	const double now = clock_seconds(), taken = now - progress->updated;

	if (taken < interval / 2 && generations == progress->stride && generations <= INT64_MAX / 2)
		progress->stride *= 2;
	else if (taken > interval * 2 && progress->stride > 1)
		progress->stride /= 2;
	progress->done += generations;
	progress->updated = now;
	if (now - progress->shown >= interval)
		show(progress, now);
}

void progress_finish(struct progress *progress)
{
	show(progress, clock_seconds());
	fputc('\n', stderr);
}
