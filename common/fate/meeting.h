/*
 * Whether clusters that keep their velocities will ever affect each other.
 *
 * Clusters of equal motion form a group, and groups are compared two at a time. Seen from the first
 * group, the second drifts by a fixed shift in each of their common periods. Two clusters can then
 * meet only if they lie in the same lane, which is a strip along that drift:
 *
 *     b . . . . . . . . . . .     a, A: clusters of the first group    b, B: of the second
 *     . b . . . . . . . . . A
 *     . . . . . . . . . . . .     The group of b and B drifts down and to the right.
 *     . . . a . . . . B . . .     Each b will meet each a. B will meet nothing, and nor will A.
 *     . . . . a . . . . . . .
 *
 * To compare every cluster with every other would take quadratic time. Two things avoid that:
 *
 *  - Clusters are sorted by their lanes, and only those whose lanes overlap are compared.
 *  - Clusters of one shape that lie a whole number of shifts apart form a convoy, as the two b do.
 *    All of them have the same encounters, only at different times. So one can stand for all.
 *
 * What is left is a few pairs whose boxes come near each other. Each is run through its encounter.
 */
#ifndef MEETING_H
#define MEETING_H

#include "catalogue.h"

#define NEVER INT64_MAX

/* groups.c */

struct group {
	const struct cluster *at;
	size_t count;
	struct motion motion;
	struct box box; /* around the reaches of its clusters */
};

void sort_by_motion(struct clusters *clusters);

/* Moves on to the next group of sorted clusters, or from {0} to the first. False at the end. */
bool next_group(const struct clusters *clusters, struct group *group);

/* The motion of b as seen from a, over their common period. */
struct motion drift_between(struct motion a, struct motion b);

/* A stretch of time, in generations from now. It is empty if `from` is after `until`. */
struct interval {
	double from, until;
};

/* When two boxes are near each other, in the past or the future, if the second drifts. */
struct interval times_near(struct box a, struct box b, struct motion drift);

static inline bool lasts_until(struct interval times, double time)
{
	return times.from <= times.until && times.until >= time;
}

/* Rounds down, but not below 0. A time that is too late to count is still before NEVER. */
int64_t whole_time(double time);

/*
 * How many generations ago two groups of different velocities were last near each other: 0 if they
 * still are or will be, and NEVER if they never were. It sorts the clusters.
 */
int64_t generations_apart(struct clusters *clusters);

/* meeting.c */

/* The convoys of a group: room for first_meeting to work in. {0} is ready. */
struct convoys {
	struct convoy *at;
	size_t count, capacity;
};

/*
 * Returns NEVER if no clusters ever affect each other. Otherwise it returns a lower bound on the
 * generations until some first might. It sorts the clusters.
 *
 * The clusters are known not to have touched while they were `watched` for this many generations.
 * Two of one velocity whose common period fits in that time never will, however close they are.
 */
int64_t first_meeting(struct sandbox *sandbox, struct convoys room[2], struct clusters *clusters,
                      int64_t watched);

#endif
