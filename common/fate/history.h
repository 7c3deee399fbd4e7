/* The population of each generation of a run on the plane, and whether it has begun to repeat. */
#ifndef HISTORY_H
#define HISTORY_H

#include "probe.h"

/* {0} is empty. */
struct history {
	int32_t *populations;
	size_t count, capacity;
	int32_t peak;
	size_t *overlaps, overlap_capacity; /* room to work in */
};

/* The end of a history: from `start` on, the population repeats with this period. */
struct tail {
	int64_t start, period;
};

/* Loads the probe, and starts again with this world's population. */
void history_start(struct history *history, struct probe *probe, const struct world *world);

/* Advances the probe, as engine_record does. */
void history_run(struct history *history, struct probe *probe, int64_t generations, bool exact);

/* Finds the longest tail that spans `least` generations and two periods. False if there is none. */
bool history_tail(struct history *history, size_t least, struct tail *tail, struct error *error);

/* The least period of the population's last `span` changes, if they hold two of it; else 0. */
int64_t history_rhythm(struct history *history, size_t span, struct error *error);

void history_free(struct history *history);

#endif
