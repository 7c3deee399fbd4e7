/*
 * A bounded world has only so many states, so in the end it repeats. To notice that, we keep a
 * snapshot of an earlier generation and compare later ones with it, as in Brent's algorithm. Once
 * two are equal, the generations between them are a period, and any number of periods can be
 * skipped. That is why 10^15 generations of a small world take no longer than a few thousand.
 */
#ifndef CYCLE_H
#define CYCLE_H

#include <stddef.h>
#include <stdint.h>

/* {0} has seen nothing yet. */
struct cycle {
	int64_t age;          /* generations stepped since the load; the caller adds to it */
	uint64_t *snapshot;   /* the cells at an earlier age, or NULL */
	int64_t snapshot_age; /* that age */
	int64_t period;       /* 0 until one is found. It need not be the least one */
};

/* Compares the cells at the present age with the snapshot, and now and then takes a new one. */
void cycle_check(struct cycle *cycle, const uint64_t *cells, size_t words);

/* Forgets the snapshot, but not a period that was found. */
void cycle_drop_snapshot(struct cycle *cycle);

/* Forgets everything, and frees the memory. */
void cycle_reset(struct cycle *cycle);

#endif
