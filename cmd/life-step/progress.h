/* One line on standard error that says how a long run is going. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct progress {
	int64_t done, total; /* generations; the total is negative if there is no end */
	int64_t stride;      /* how many to run before the next update */
	double started, updated, shown;
	int width; /* of the line on the screen */
};

struct progress progress_start(int64_t total);

/* Counts these generations, redraws the line now and then, and fits the stride to the speed. */
void progress_update(struct progress *progress, int64_t generations);

/* Draws the line once more and ends it. */
void progress_finish(struct progress *progress);

#endif
