/* The population of a run, sampled at equal intervals, and whether it has begun to repeat. */
#ifndef HISTORY_H
#define HISTORY_H

#include "base/error.h"

#include <stddef.h>

/* {0} is empty. */
struct history {
	int32_t *samples;
	size_t count, capacity;
	int64_t peak;                       /* the greatest sample, */
	size_t peak_at;                     /* and where it first came */
	size_t *overlaps, overlap_capacity; /* room for history_trend to work in */
};

/* Every `period` samples, the population changes by `gain`. A period of 0 means no trend. */
struct trend {
	int64_t period, gain;
};

void history_clear(struct history *history);
void history_add(struct history *history, int64_t population, struct error *error);

/*
 * The trend of least period in the last `window` changes, if they hold that period at least twice.
 */
struct trend history_trend(struct history *history, size_t window, struct error *error);

void history_free(struct history *history);

#endif
