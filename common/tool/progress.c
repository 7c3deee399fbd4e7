#include "progress.h"

#include "base/clock.h"

#include <inttypes.h>
#include <stdio.h>

static const double interval = 0.2; /* seconds between redraws */

static bool knows_time_left(const struct progress *progress, double rate)
{
	if (progress->done == progress->total)
		return true;
	return progress->total > 0 && rate > 0 && !progress->unsteady;
}

static void show(struct progress *progress, double now)
{
	const double taken = now - progress->started;
	const double rate = taken > 0 ? (double)progress->done / taken : 0;
	const double left = rate > 0 ? (double)(progress->total - progress->done) / rate : 0;
	char total[32] = "", speed[32], time[48], line[160];

	if (progress->total >= 0)
		snprintf(total, sizeof total, " of %" PRId64, progress->total);
	snprintf(speed, sizeof speed, rate < 1e9 ? "%.0f/s" : "%.1e/s", rate);
	if (knows_time_left(progress, rate))
		snprintf(time, sizeof time, "%.0f s left", left);
	else
		snprintf(time, sizeof time, "%.1f s so far", taken);
	snprintf(line, sizeof line, "%" PRId64 "%s %s, %s, %s", progress->done, total, progress->unit,
	         speed, time);
	/* \r goes back to the start of the line. Blanks cover what is left of a longer one. */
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
	progress->unsteady = progress->unsteady || !steady;
	if (now - progress->shown >= interval)
		show(progress, now);
}

void progress_finish(struct progress *progress)
{
	show(progress, clock_seconds());
	fputc('\n', stderr);
}
