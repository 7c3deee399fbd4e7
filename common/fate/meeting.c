/*
 * To compare each cluster with every other would take quadratic time. So clusters of equal motion
 * are taken as a group, with one box around them. If the boxes of two groups never meet, none of
 * their clusters do. Otherwise the larger group is cut in half, and each half is tried in turn.
 */
#include "proof.h"

#include <stdlib.h>

/* Times are worked out in floating point. This much slack is far more than its rounding errors. */
static const double slack = 1 + 1e-12;

struct group {
	struct cluster *at;
	size_t count;
	struct box box;
};

/* A stretch of time. It is empty if `from` is after `until`. */
struct interval {
	double from, until;
};

/* Two groups are compared as seen from the first, which then stands still. */
struct search {
	double down, right; /* the velocity of the second */
	int64_t earliest;   /* the earliest meeting found so far */
};

/* Narrows the interval to the times at which gap + rate * time is at most NEAR. */
static void while_near(struct interval *times, int64_t gap, double rate)
{
	const double excess = (double)(gap - NEAR);

	if (rate == 0 && excess > 0)
		times->until = -1;
	else if (rate < 0 && -excess / rate > times->from)
		times->from = -excess / rate;
	else if (rate > 0 && -excess / rate < times->until)
		times->until = -excess / rate;
}

/* Two boxes are near when there is no wide gap between them on any of the four sides. */
static int64_t boxes_meet(const struct search *search, struct box a, struct box b)
{
	struct interval times = {0, 0x1p100};

	while_near(&times, b.top - (a.top + a.rows - 1), search->down);
	while_near(&times, a.top - (b.top + b.rows - 1), -search->down);
	while_near(&times, b.left - (a.left + a.columns - 1), search->right);
	while_near(&times, a.left - (b.left + b.columns - 1), -search->right);
	if (times.from > times.until * slack)
		return NEVER;
	/* A meeting too late to count is still a meeting. */
	return times.from < 0x1p62 ? (int64_t)(times.from / slack) : NEVER - 1;
}

static struct group group_of(struct cluster *at, size_t count)
{
	struct group group = {at, count, {0}};

	for (size_t i = 0; i < count; i++)
		group.box = box_union(group.box, cluster_reach(at[i]));
	return group;
}

/* Cuts a group of two or more across its longer side. Neither half is empty. */
static void halve(struct group group, struct group halves[2])
{
	const struct box box = group.box;
	size_t count = 0;

	for (size_t i = 0; i < group.count; i++) {
		const struct cluster cluster = group.at[i];
		const bool in_first_half = box.rows > box.columns
		                               ? cluster.corner.row < box.top + box.rows / 2
		                               : cluster.corner.column < box.left + box.columns / 2;

		if (in_first_half) {
			group.at[i] = group.at[count];
			group.at[count++] = cluster;
		}
	}
	if (count == 0 || count == group.count)
		count = group.count / 2;
	halves[0] = group_of(group.at, count);
	halves[1] = group_of(group.at + count, group.count - count);
}

/* The length of the longer side, or 0 if the group cannot be cut. */
static int64_t length_to_cut(struct group group)
{
	return group.count > 1 ? greater(group.box.rows, group.box.columns) : 0;
}

static void compare_groups(struct search *search, struct group a, struct group b)
{
	const int64_t time = boxes_meet(search, a.box, b.box);
	struct group halves[2];

	if (time >= search->earliest)
		return;
	if (a.count == 1 && b.count == 1) {
		search->earliest = time;
	} else if (length_to_cut(a) > length_to_cut(b)) {
		halve(a, halves);
		compare_groups(search, halves[0], b);
		compare_groups(search, halves[1], b);
	} else {
		halve(b, halves);
		compare_groups(search, a, halves[0]);
		compare_groups(search, a, halves[1]);
	}
}

static int compare_motions(const void *first, const void *second)
{
	const struct motion a = ((const struct cluster *)first)->shape->motion;
	const struct motion b = ((const struct cluster *)second)->shape->motion;

	if (a.period != b.period)
		return order(a.period, b.period);
	return a.down != b.down ? order(a.down, b.down) : order(a.right, b.right);
}

size_t count_equal_motions(const struct cluster *first, const struct cluster *end)
{
	size_t count = 1;

	while (first + count < end && motion_equal(first[count].shape->motion, first->shape->motion))
		count++;
	return count;
}

/*
 * Two clusters that stay in place have each shown every cell that they will ever use. Two that move
 * must have been through all their pairs of phases.
 */
static bool was_seen_apart(struct motion a, struct motion b, int64_t watched)
{
	return same_velocity(a, b) &&
	       (!motion_shifts(a) || common_period(a.period, b.period) <= watched);
}

int64_t first_meeting(struct clusters *clusters, enum direction direction, int64_t watched)
{
	struct search search = {.earliest = NEVER};

	if (!clusters->count)
		return NEVER;
	struct cluster *const end = clusters->at + clusters->count;

	qsort(clusters->at, clusters->count, sizeof *clusters->at, compare_motions);
	for (struct cluster *these = clusters->at; these < end;) {
		const struct group first = group_of(these, count_equal_motions(these, end));
		const struct motion a = these->shape->motion;

		these += first.count;
		for (struct cluster *those = these; those < end;) {
			const size_t count = count_equal_motions(those, end);
			const struct motion b = those->shape->motion;
			const double periods = (double)(direction * a.period * b.period);

			search.down = (double)(b.down * a.period - a.down * b.period) / periods;
			search.right = (double)(b.right * a.period - a.right * b.period) / periods;
			if (!was_seen_apart(a, b, watched))
				compare_groups(&search, first, group_of(those, count));
			those += count;
		}
	}
	return search.earliest;
}
