/* Runs a frame until it has settled for good. */
#ifndef SETTLE_H
#define SETTLE_H

#include "catalogue.h"
#include "fate/history.h"

/* Set the first two, and the error of both probes. The rest is kept from frame to frame. */
struct settler {
	int64_t limit; /* generations */
	bool whole;    /* what is left counts as one object */

	struct catalogue catalogue;
	struct probe probe;
	struct history history;
	struct world seen;
	struct points cells, seen_cells;
	struct course *courses;
	size_t course_count, course_capacity;
};

/* Leaves what a list on the plane becomes in the catalogue's `found`. */
void settle(struct settler *settler, const struct world *world);

void settler_free(struct settler *settler);

#endif
