/* One line on standard error that says how a long run is going. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct progress {
	const char *unit;
	int64_t done, total; /* the total is negative if it is not known */
	bool erratic;        /* the pace has not been steady, so the time left is not known */
	double started, shown;
	int width; /* of the line on the screen */
};

struct progress progress_start(const char *unit, int64_t total);

/* Sets how much is done, and redraws the line now and then. */
void progress_update(struct progress *progress, int64_t done, bool steady);

/* Draws the line once more and ends it. */
void progress_finish(struct progress *progress);

#endif
