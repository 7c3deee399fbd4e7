#include "progress.h"

#include "base/clock.h"

#include <inttypes.h>
#include <stdio.h>

static const double interval = 0.2; /* seconds between redraws */

static void show(struct progress *progress, double now)
{
	const double taken = now - progress->started;
	const double rate = taken > 0 ? (double)progress->done / taken : 0;
	const bool known = progress->total == progress->done ||
	                   (progress->total > 0 && rate > 0 && !progress->erratic);
	char total[32] = "", line[160];

	if (progress->total >= 0)
		snprintf(total, sizeof total, " of %" PRId64, progress->total);
	snprintf(line, sizeof line,
	         rate < 1e9 ? "%" PRId64 "%s %s, %.0f/s, %.*f s %s"
	                    : "%" PRId64 "%s %s, %.1e/s, %.*f s %s",
	         progress->done, total, progress->unit, rate, known ? 0 : 1,
	         !known     ? taken
	         : rate > 0 ? (double)(progress->total - progress->done) / rate
	                    : 0,
	         known ? "left" : "so far");
	/* Blanks cover what is left of a longer line. */
	progress->width = fprintf(stderr, "\r%-*s", progress->width, line) - 1;
	progress->shown = now;
}

struct progress progress_start(const char *unit, int64_t total)
{
	const double now = clock_seconds();

	return (struct progress){.unit = unit, .total = total, .started = now, .shown = now};
}

void progress_update(struct progress *progress, int64_t done, bool steady)
{
	const double now = clock_seconds();

	progress->done = done;
	progress->erratic = progress->erratic || !steady;
	if (now - progress->shown >= interval)
		show(progress, now);
}

void progress_finish(struct progress *progress)
{
	show(progress, clock_seconds());
	fputc('\n', stderr);
}
