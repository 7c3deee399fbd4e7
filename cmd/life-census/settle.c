/*
 * A rhythm in the population is only a reason to look. The proof that a frame has settled is this:
 *
 *  - It is watched for a while, and cut into clusters that never had a neighbour in common.
 *  - Each cluster, run alone, repeats. If it stays in place, it did so while it was watched.
 *  - No cluster that moves will ever come near another.
 *
 * If the proof fails the frame runs on, and is watched for longer the next time.
 */
#include "settle.h"

#include "base/array.h"
#include "world/edit.h"

#include <inttypes.h>
#include <stdio.h>

enum {
	FIRST_LAP = 24,     /* then laps add an eighth of the age, as they do for a fate */
	SHIP_PERIOD = 4,    /* the common ships are known however short the watch is */
	LAST_WATCH = 64,    /* the least at the limit, where there is no next time */
	GROWTH_SPAN = 1000, /* generations of steady growth that make a gun or puffer, */
	GROWTH_PERIODS = 4, /* and periods */
};

enum verdict { SETTLED, NOT_YET, WATCH_LONGER };

static bool abreast(struct motion a, struct motion b)
{
	return !motion_gain(a, b, true) && !motion_gain(a, b, false);
}

/* Whether there is a time from now on at which the two may have a neighbour in common. */
static bool may_meet(const struct course *a, const struct course *b)
{
	double from = 0, until = 0x1p900;

	for (int i = 0; i < 4; i++) {
		const struct course *const near = i < 2 ? a : b, *const far = i < 2 ? b : a;
		const int axis = i % 2;
		const double apart = (double)(far->corner[axis] - near->corner[axis]);
		const double rounding = 1e-9 * (1 + (apart < 0 ? -apart : apart));
		const double gap = apart + far->least[axis] - near->most[axis] - 2 - rounding;
		const double closing = speed_of(near->motion, axis) - speed_of(far->motion, axis);

		if (closing <= 0 && gap > 0)
			return false;
		if (closing > 0 && gap / closing > from)
			from = gap / closing;
		if (closing < 0 && gap / closing < until)
			until = gap / closing;
	}
	return from <= until;
}

/* Ships of one speed that kept apart for a period of both will do so for ever. */
static enum verdict judge_courses(const struct course *courses, size_t count, int64_t watched)
{
	for (const struct course *a = courses; a < courses + count; a++) {
		for (const struct course *b = courses; motion_shifts(a->motion) && b < courses + count;
		     b++) {
			const int64_t p = a->motion.period, q = b->motion.period;
			const bool level = abreast(a->motion, b->motion);

			if ((motion_shifts(b->motion) && b >= a) || (level && (p == q ? p : p * q) <= watched))
				continue;
			if (may_meet(a, b))
				return level ? WATCH_LONGER : NOT_YET;
		}
	}
	return SETTLED;
}

static bool is_running(const struct settler *settler)
{
	return !probe_failed(&settler->probe) && settler->history.peak <= OVERGROWN;
}

/* Takes the cells of now, and runs on to gather those of so many generations in all. */
static void watch(struct settler *settler, int64_t generations)
{
	struct probe *const probe = &settler->probe;

	probe_mark(probe);
	if (probe_failed(probe))
		return;
	points_of(&settler->cells, &probe->mark, probe->error);
	world_copy_to_plane(&settler->seen, &probe->mark, probe->error);
	for (int64_t i = 1; i < generations && is_running(settler); i++) {
		history_run(&settler->history, probe, 1, false);
		probe_mark(probe);
		if (!probe_failed(probe))
			world_combine(&settler->seen, &probe->mark, COMBINE_OR, probe->error);
	}
	points_of(&settler->seen_cells, &settler->seen, probe->error);
}

static enum verdict prove(struct settler *settler, int64_t watched)
{
	size_t count = 0;

	settler->catalogue.found.count = 0;
	watch(settler, watched);
	if (!is_running(settler))
		return NOT_YET;
	struct group rest = group_of(settler->cells);

	find_clusters(rest, group_of(settler->seen_cells));
	for (struct group cluster; (cluster = group_take(&rest)).count; count++) {
		if (!RESERVE(settler->courses, settler->course_capacity, count + 1)) {
			fail_memory(settler->probe.error);
			return NOT_YET;
		}
		struct course *const course = &settler->courses[count];

		if (!identify(&settler->catalogue, cluster, greater(watched, SHIP_PERIOD), course) ||
		    (!motion_shifts(course->motion) && course->motion.period > watched))
			return WATCH_LONGER;
	}
	settler->course_count = count;
	return count ? judge_courses(settler->courses, count, watched) : SETTLED;
}

/* Settled cells repeat as a whole only if they all have one speed. */
static bool count_as_one(struct settler *settler)
{
	const struct group cells = group_of(settler->cells);

	for (size_t i = 1; i < settler->course_count; i++)
		if (!abreast(settler->courses[0].motion, settler->courses[i].motion))
			return false;
	for (size_t i = 0; i < cells.count; i++)
		cells.at[i].label = 0;
	group_sort(cells);
	settler->catalogue.found.count = 0;
	return !cells.count ||
	       identify_whole(&settler->catalogue, cells, greater(settler->limit, LAST_WATCH));
}

static int64_t age_of(const struct settler *settler)
{
	return (int64_t)settler->history.count - 1;
}

/* Runs to this age, and returns the rhythm of the last `span` generations, or 0. */
static int64_t run_to(struct settler *settler, int64_t age, int64_t span, bool exact)
{
	while (age_of(settler) < age && is_running(settler))
		history_run(&settler->history, &settler->probe, lesser(age - age_of(settler), 64), exact);
	return is_running(settler)
	           ? history_rhythm(&settler->history, (size_t)span, settler->probe.error)
	           : 0;
}

static int32_t gain_in(const struct settler *settler, int64_t period)
{
	const int32_t *const latest = settler->history.populations + age_of(settler);

	return *latest - *(latest - period);
}

/*
 * Whether growth with this rhythm will go on; then it is the find. Within the box of `before` it
 * must end, as when a gun fires at something far away. The least period takes exact counts.
 */
static bool count_growth(struct settler *settler, int64_t period, int64_t span, struct box before)
{
	char code[32];

	if (gain_in(settler, period) <= 0 || span < GROWTH_PERIODS * period ||
	    box_holds(before, engine_box(settler->probe.engine)))
		return false;
	period = run_to(settler, age_of(settler) + span + 1, span, true);
	if (!period || gain_in(settler, period) <= 0)
		return false;
	snprintf(code, sizeof code, "yl%" PRId64, period);
	settler->catalogue.found.count = 0;
	add_find(&settler->catalogue, code);
	return true;
}

/* False if it has neither settled nor been found to grow within the limit. */
static bool run(struct settler *settler)
{
	struct box boxes[2] = {{0}}; /* at the last two times that the age had doubled */
	int64_t watched = 2, boxed_age = GROWTH_SPAN / 8;

	for (bool last = false; !last && is_running(settler);) {
		const int64_t age =
			lesser(age_of(settler) + (FIRST_LAP + age_of(settler) / 8) / 4 * 4, settler->limit);

		last = age == settler->limit;
		const int64_t span = last ? age / 2 : lesser(age, greater(FIRST_LAP, age / 4));
		const int64_t period = run_to(settler, age, span, false);
		const bool level = period && gain_in(settler, period) == 0;

		if (period && (span >= GROWTH_SPAN || last) &&
		    count_growth(settler, period, span, boxes[0]))
			return true;
		if (age > 2 * boxed_age && is_running(settler)) {
			boxes[0] = boxes[1];
			boxes[1] = engine_box(settler->probe.engine);
			boxed_age = age;
		}
		watched = greater(watched, greater(level ? period : 0, last ? LAST_WATCH : 0));
		if (!is_running(settler) ||
		    (!last && (!level || watched > span || age + watched > settler->limit)))
			continue;
		const enum verdict verdict = prove(settler, watched);

		if (verdict == SETTLED)
			return !settler->whole || count_as_one(settler);
		watched *= verdict == WATCH_LONGER ? 2 : 1;
	}
	return false;
}

void settle(struct settler *settler, const struct world *world)
{
	struct catalogue *const catalogue = &settler->catalogue;

	catalogue->alone.rule = world->rule;
	history_start(&settler->history, &settler->probe, world);
	if (!run(settler)) {
		catalogue->found.count = 0;
		add_find(catalogue, "unknown");
	}
}

void settler_free(struct settler *settler)
{
	catalogue_free(&settler->catalogue);
	probe_free(&settler->probe);
	history_free(&settler->history);
	world_free(&settler->seen);
	free(settler->cells.at);
	free(settler->seen_cells.at);
	free(settler->courses);
}
