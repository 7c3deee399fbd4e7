/* Groups of clusters that move alike, and when their boxes are near each other. */
#include "proof.h"

#include <assert.h>
#include <stdlib.h>

#define FOR_EVER 0x1p200

static double magnitude(double number)
{
	return number < 0 ? -number : number;
}

/* Narrows the interval to the times at which gap + rate * time is at most NEAR. */
static void while_near(struct interval *times, int64_t gap, double rate)
{
	const double excess = (double)(gap - NEAR);

	if (rate == 0) {
		if (excess > 0)
			*times = (struct interval){FOR_EVER, -FOR_EVER};
		return;
	}
	const double time = -excess / rate;
	const double slack = magnitude(time) * 1e-12; /* far more than any rounding error */

	if (rate < 0 && time - slack > times->from)
		times->from = time - slack;
	if (rate > 0 && time + slack < times->until)
		times->until = time + slack;
}

/* Two boxes are near when there is no wide gap between them on any of the four sides. */
struct interval times_near(struct box a, struct box b, struct motion drift)
{
	const double down = (double)drift.down / (double)drift.period;
	const double right = (double)drift.right / (double)drift.period;
	struct interval times = {-FOR_EVER, FOR_EVER};

	while_near(&times, b.top - (a.top + a.rows - 1), down);
	while_near(&times, a.top - (b.top + b.rows - 1), -down);
	while_near(&times, b.left - (a.left + a.columns - 1), right);
	while_near(&times, a.left - (b.left + b.columns - 1), -right);
	return times;
}

int64_t whole_time(double time)
{
	if (time <= 0)
		return 0;
	return time < 0x1p62 ? (int64_t)time : NEVER - 1;
}

struct motion drift_between(struct motion a, struct motion b)
{
	const int64_t period = common_period(a.period, b.period);

	assert(period); /* each is far below 2^31, since all its phases have been run and stored */
	const struct point shift =
		shift_between(motion_shift(a, period / a.period), motion_shift(b, period / b.period));

	return (struct motion){period, shift.row, shift.column};
}

static int compare_motions(const void *first, const void *second)
{
	return motion_order(((const struct cluster *)first)->shape->motion,
	                    ((const struct cluster *)second)->shape->motion);
}

void sort_by_motion(struct clusters *clusters)
{
	if (clusters->count)
		qsort(clusters->at, clusters->count, sizeof *clusters->at, compare_motions);
}

bool next_group(const struct clusters *clusters, struct group *group)
{
	if (!clusters->count)
		return false;
	const struct cluster *const first = group->at ? group->at + group->count : clusters->at;
	const struct cluster *const end = clusters->at + clusters->count;

	if (first == end)
		return false;
	*group = (struct group){first, .motion = first->shape->motion};
	for (const struct cluster *at = first;
	     at < end && motion_equal(at->shape->motion, group->motion); at++, group->count++)
		group->box = box_union(group->box, cluster_reach(*at));
	return true;
}

int64_t generations_apart(struct clusters *clusters)
{
	int64_t apart = NEVER;

	sort_by_motion(clusters);
	for (struct group a = {0}; next_group(clusters, &a);) {
		for (struct group b = a; next_group(clusters, &b);) {
			const struct interval times =
				times_near(a.box, b.box, drift_between(a.motion, b.motion));

			if (!same_velocity(a.motion, b.motion) && times.from <= times.until)
				apart = lesser(apart, whole_time(-times.until));
		}
	}
	return apart;
}
