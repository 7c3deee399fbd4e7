/*
 * The first generation from which a pattern is nothing but its final objects. LifeWiki calls that
 * its lifespan.
 *
 * Each cluster repeats, so we know what it would have been at any earlier time, had it always been
 * there. Call the clusters so followed back the prediction. The lifespan comes just after the last
 * generation at which the real pattern differs from the prediction. To find that, the pattern is
 * run again from a snapshot. The run's samples of the population tell where to start looking.
 */
#ifndef LIFESPAN_H
#define LIFESPAN_H

#include "run.h"

enum { SNAPSHOTS = 4 };

struct snapshot {
	int64_t age;
	struct cells cells;
};

/* {0} is ready. */
struct replay {
	struct snapshot snapshots[SNAPSHOTS]; /* the start of the run, and the latest ones, in order */
	size_t snapshot_count;

	struct tiles real;

	/* The prediction, in groups: each has the clusters of one motion, which never touch. */
	struct tiles *groups;
	struct group_info {
		const struct cluster *first;
		size_t count;
		int64_t period;
		size_t table; /* where the populations of its phases start, in `populations` */
	} * infos;
	size_t group_count, groups_made, group_capacity, info_capacity;
	int64_t *populations;
	size_t population_capacity;
	struct cells cells;
};

/* Takes a snapshot if one is due. Call it at the start of a run, and after each advance. */
void replay_follow(struct replay *replay, struct run *run);

struct lifespan {
	int64_t age;               /* counted from the start of the run */
	int64_t population;        /* then */
	int64_t population_period; /* the least, from then on; 0 if it is too long to work out */
};

/* The clusters are those that the pattern has settled into, at the run's present age. */
struct lifespan find_lifespan(struct replay *replay, const struct run *run,
                              struct clusters *clusters);

void replay_free(struct replay *replay);

#endif
