#include "proof.h"

#include "base/array.h"

#include <inttypes.h>

struct convoy {
	/* A cluster of its shape, moved along its lane to within one shift of row 0. */
	struct cluster model;

	/* Its hindmost and foremost clusters lie this many shifts ahead of the model. */
	int64_t least, most;

	/* The columns in which its lane crosses row 0. For a sideways drift, swap rows and columns. */
	int64_t first, last;
};

/* The comparison of two groups. */
struct comparison {
	struct sandbox *sandbox;
	struct motion drift; /* of the second */
	int64_t earliest;    /* the earliest meeting found so far */
	bool brushed;        /* some clusters come near each other, and go on unharmed */
};

/* A convoy of one cluster. */
static struct convoy convoy_of(struct cluster cluster, struct motion drift)
{
	/* This is written for a drift that is mostly up or down. For another, swap rows and columns. */
	const bool steep = imaxabs(drift.down) >= imaxabs(drift.right);
	const int64_t down = steep ? drift.down : drift.right, right = steep ? drift.right : drift.down;
	const int64_t row = steep ? cluster.corner.row : cluster.corner.column;
	const int64_t shifts = down ? floor_divide(down > 0 ? row : -row, imaxabs(down)) : 0;
	const struct cluster model = cluster_moved(cluster, motion_shift(drift, -shifts));
	const struct box box = steep ? cluster_reach(model) : box_transposed(cluster_reach(model));

	/* How far sideways the lane goes from row 0 to the top of the box, and to its bottom. */
	const double slope = down ? (double)right / (double)down : 0;
	const int64_t at_top = (int64_t)(slope * (double)box.top);
	const int64_t at_bottom = (int64_t)(slope * (double)(box.top + box.rows));

	/*
	 * Near cells may be NEAR columns and NEAR rows apart, and on a diagonal lane those rows make up
	 * to NEAR more columns. So both lanes are widened by NEAR on each side, and by 1 for rounding.
	 */
	return (struct convoy){model, shifts, shifts, box.left - greater(at_top, at_bottom) - NEAR - 1,
	                       box.left + box.columns - lesser(at_top, at_bottom) + NEAR};
}

/* By lane, and then in any order that brings equal models together. */
static int compare_convoys(const void *first, const void *second)
{
	const struct convoy *const a = first, *const b = second;

	if (a->first != b->first)
		return order(a->first, b->first);
	if (a->model.shape != b->model.shape)
		return (uintptr_t)a->model.shape < (uintptr_t)b->model.shape ? -1 : 1;
	return span_order(span_of_cell(a->model.corner), span_of_cell(b->model.corner));
}

static bool make_convoys(struct convoys *convoys, struct group group, struct motion drift)
{
	if (!RESERVE(convoys->at, convoys->capacity, group.count))
		return false;
	struct convoy *const at = convoys->at;
	size_t last = 0;

	for (size_t i = 0; i < group.count; i++)
		at[i] = convoy_of(group.at[i], drift);
	qsort(at, group.count, sizeof *at, compare_convoys);
	for (size_t i = 1; i < group.count; i++) {
		if (compare_convoys(&at[last], &at[i]) == 0) {
			at[last].least = lesser(at[last].least, at[i].least);
			at[last].most = greater(at[last].most, at[i].most);
		} else {
			at[++last] = at[i];
		}
	}
	convoys->count = last + 1;
	return true;
}

/* Runs two clusters through these times. The first is moved to 0,0, to keep coordinates small. */
static enum contact run_encounter(struct sandbox *sandbox, struct cluster a, struct cluster b,
                                  struct interval times)
{
	const int64_t start = (int64_t)times.from, end = (int64_t)times.until + 1;
	struct cells parts[2] = {{0}};

	b.corner = shift_between(a.corner, b.corner);
	a.corner = (struct point){0, 0};
	add_cluster_cells_at(&parts[0], a, start, sandbox);
	add_cluster_cells_at(&parts[1], b, start, sandbox);
	const enum contact contact = run_together(sandbox, parts, end - start);

	cells_free(&parts[0]);
	cells_free(&parts[1]);
	return contact;
}

/*
 * Each cluster of `a` has with each of `b` the encounter that the models have, but some whole
 * number of periods later. The last is that of the foremost of `a` with the hindmost of `b`.
 */
static void compare_pair(struct comparison *comparison, const struct convoy *a,
                         const struct convoy *b)
{
	const double period = (double)comparison->drift.period;
	const double least_delay = (double)(a->least - b->most) * period;
	const double most_delay = (double)(a->most - b->least) * period;
	struct interval times =
		times_near(cluster_reach(a->model), cluster_reach(b->model), comparison->drift);
	const int64_t first = whole_time(times.from + least_delay);

	if (!lasts_until(times, -most_delay) || first >= comparison->earliest)
		return;
	if (times.from < -most_delay) /* the last encounter has begun, and only its rest matters */
		times.from = -most_delay;

	/*
	 * Without a drift the two stay near for ever. Only a longer watch can tell that they never
	 * touch.
	 */
	const enum contact contact = motion_shifts(comparison->drift)
	                                 ? run_encounter(comparison->sandbox, a->model, b->model, times)
	                                 : CONTACT_REACTION;

	if (contact == CONTACT_REACTION)
		comparison->earliest = first;
	comparison->brushed |= contact == CONTACT_BRUSH;
}

/*
 * Goes through both lists in the order in which their lanes start. Each convoy is compared with
 * those of the other list whose lanes start within its own.
 */
static void compare_lanes(struct comparison *comparison, const struct convoys *a,
                          const struct convoys *b)
{
	for (size_t i = 0, j = 0; i < a->count && j < b->count;) {
		if (a->at[i].first <= b->at[j].first) {
			for (size_t k = j; k < b->count && b->at[k].first <= a->at[i].last; k++)
				compare_pair(comparison, &a->at[i], &b->at[k]);
			i++;
		} else {
			for (size_t k = i; k < a->count && a->at[k].first <= b->at[j].last; k++)
				compare_pair(comparison, &a->at[k], &b->at[j]);
			j++;
		}
	}
}

/*
 * Two clusters that stay in place have each shown every cell that they will ever use. Two that move
 * must have been through all their pairs of phases.
 */
static bool watch_rules_out_meeting(struct motion a, struct motion b, int64_t watched)
{
	return same_velocity(a, b) &&
	       (!motion_shifts(a) || common_period(a.period, b.period) <= watched);
}

int64_t first_meeting(struct sandbox *sandbox, struct convoys room[2], struct clusters *clusters,
                      int64_t watched)
{
	int64_t earliest = NEVER;
	int brushes = 0;            /* the pairs of groups that have any */
	bool ships_brushed = false; /* and whether in one of those both groups move */

	sort_by_motion(clusters);
	for (struct group a = {0}; next_group(clusters, &a);) {
		for (struct group b = a; next_group(clusters, &b);) {
			struct comparison comparison = {sandbox, drift_between(a.motion, b.motion),
			                                .earliest = earliest};

			if (watch_rules_out_meeting(a.motion, b.motion, watched) ||
			    !lasts_until(times_near(a.box, b.box, comparison.drift), 0))
				continue;
			if (!make_convoys(&room[0], a, comparison.drift) ||
			    !make_convoys(&room[1], b, comparison.drift)) {
				fail_memory(sandbox->error);
				return 0;
			}
			compare_lanes(&comparison, &room[0], &room[1]);
			earliest = comparison.earliest;
			brushes += comparison.brushed;
			ships_brushed |=
				comparison.brushed && motion_shifts(a.motion) && motion_shifts(b.motion);
		}
	}
	/*
	 * Three clusters around one cell can give a birth that no two of them would. Clusters of one
	 * velocity never come that near, so this takes three groups that all brush each other, and two
	 * of those must move. Where that may happen, we prove nothing.
	 */
	return earliest == NEVER && brushes >= 3 && ships_brushed ? 0 : earliest;
}
