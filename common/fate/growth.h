/*
 * How a pattern's population changes over time. history.c finds a trend in it. growth.c tells from
 * that whether the pattern is a gun or a puffer: whether its population grows by a fixed amount
 * every so many generations, for good.
 *
 * This is evidence and no proof. The growth is measured, and then HashLife, which is very fast on
 * such patterns, looks far ahead to see whether it goes on. That tells a gun from one whose gliders
 * will hit something. But growth that ends later still, as a slow sawtooth's does, passes.
 */
#ifndef GROWTH_H
#define GROWTH_H

#include "sandbox.h"

/* The population of a run, sampled at equal intervals. {0} is empty. */
struct history {
	int32_t *samples;
	size_t count, capacity;
	int64_t peak;   /* the greatest sample, */
	size_t peak_at; /* and where it first came */
};

/*
 * Every `period` samples, the population changes by a fixed amount. That may depend on the phase:
 * each ship that a gun adds may have 9 cells at even generations, and 12 at odd ones. `gain` is the
 * amount for the latest sample. A period of 0 means no trend.
 */
struct trend {
	int64_t period, gain;
};

void history_clear(struct history *history);
void history_add(struct history *history, int64_t population, struct error *error);

/* The trend of least period that holds for the latest sample and the `window` before it. */
struct trend history_trend(const struct history *history, size_t window);

void history_free(struct history *history);

struct growth {
	int64_t period; /* the least; 0 if the growth is not steady */
	int64_t lasts;  /* if it is not, for how many generations it did hold */
};

/*
 * Measures for `window` generations, and then checks `ahead` generations or more. A pattern that is
 * too wide for HashLife to look far enough ahead is not taken to grow.
 */
struct growth find_growth(struct sandbox *sandbox, const struct cells *cells, int64_t window,
                          int64_t ahead);

#endif
