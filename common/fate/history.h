/* The population of each generation so far, and whether it has begun to repeat. */
#ifndef HISTORY_H
#define HISTORY_H

#include "error.h"

#include <stddef.h>

struct history {
	int32_t *populations;
	size_t count, capacity;
};

/* The end of a history: from `start` on, the population repeats with this period. */
struct tail {
	int64_t start, period;
};

bool history_add(struct history *history, int64_t population, struct error *error);

/* Finds the longest tail that spans `least` generations and two periods. False if there is none. */
bool history_tail(const struct history *history, size_t least, struct tail *tail,
                  struct error *error);

#endif
