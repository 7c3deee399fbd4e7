#include "buffers.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/*
 * A snapshot is replaced when the age has grown by an eighth. So one is taken soon after the world
 * begins to repeat, and the gap between two of them comes to exceed any period.
 */
enum {
	GAP_DIVISOR = 8,
	LEAST_GAP = 256, /* so a short run never needs the memory for a snapshot */
};

void cycle_check(struct cycle *cycle, const uint64_t *cells, size_t words)
{
	const size_t bytes = words * sizeof *cells;
	const int64_t gap = cycle->age - cycle->snapshot_age;

	if (cycle->period)
		return;
	if (cycle->snapshot && memcmp(cycle->snapshot, cells, bytes) == 0) {
		cycle->period = gap;
	} else if (gap >= greater(LEAST_GAP, cycle->age / GAP_DIVISOR)) {
		if (!cycle->snapshot)
			cycle->snapshot = malloc(bytes);
		if (cycle->snapshot) /* without one, the run is only slower */
			memcpy(cycle->snapshot, cells, bytes);
		cycle->snapshot_age = cycle->age;
	}
}

void cycle_drop_snapshot(struct cycle *cycle)
{
	free(cycle->snapshot);
	cycle->snapshot = NULL;
}

void cycle_reset(struct cycle *cycle)
{
	free(cycle->snapshot);
	*cycle = (struct cycle){0};
}
