/*
 * The world runs in laps, each a little longer than the last, and is compared again and again with
 * the generation that began its lap (Brent's method). A match leads to the least period, and
 * bisection then finds the first generation that has it. Only a few worlds are ever held in memory.
 *
 * Ships that escape keep the cells from repeating. So on the plane the populations are recorded,
 * and after each lap a history that has become periodic is a reason to look for such ships.
 */
#include "fate.h"

#include "base/number.h"
#include "escape.h"
#include "history.h"

#include <stdlib.h>

/*
 * A lap finds only a period that fits in it, and each costs a copy of the world. The first holds
 * the common periods, up to the pentadecathlon's 15. Brent's laps double; ours add an eighth of the
 * age, so that a fate is seen at most an eighth late, and the laps still outgrow any period.
 */
enum { FIRST_LAP = 16, LAP_GROWTH = 8 };

enum { STRIDE = 4 }; /* generations between comparisons on the plane, where that many cost as one */

enum { CALM = 1000 }; /* generations of a periodic population before `settles` is considered */

struct search {
	const struct world *world;
	struct probe probe;
	struct history history; /* on the plane */
	int64_t ceiling;        /* the population at which to give up */
	struct fate *fate;
};

static int64_t age(const struct search *search)
{
	return engine_generation(search->probe.engine) - search->world->generation;
}

/* Finds where the cycle starts, given its motion and a generation `late` that is in it. */
static void find_start(struct search *search, struct motion motion, int64_t late)
{
	struct probe *const probe = &search->probe;
	struct world early = {0}; /* the latest generation known not to be in the cycle */
	const struct world *from = search->world;
	int64_t least = from->generation;
	struct motion unused;

	while (least < late && !probe_failed(probe)) {
		const int64_t middle = least + (late - least) / 2;

		probe_load(probe, from);
		probe_advance(probe, middle - from->generation);
		probe_mark(probe);
		probe_advance(probe, motion.period);
		if (probe_matches(probe, &unused)) {
			late = middle;
		} else {
			const struct world spare = early;

			early = probe->mark;
			probe->mark = spare;
			from = &early;
			least = middle + 1;
		}
	}
	probe_load(probe, from);
	probe_advance(probe, late - from->generation);
	probe_mark(probe);
	world_free(&early);

	const int64_t population = probe_failed(probe) ? 0 : world_population(&probe->mark);
	const enum fate_kind kind = motion_shifts(motion) ? FATE_MOVES
	                            : motion.period > 1   ? FATE_OSCILLATES
	                            : population          ? FATE_STILL
	                                                  : FATE_DIES;

	*search->fate = (struct fate){kind, late, population, motion};
}

/* Whether the latest generation has settled. */
static bool settles(struct search *search)
{
	struct probe *const probe = &search->probe;
	struct tail tail;

	if (!history_tail(&search->history, CALM, &tail, probe->error))
		return false;
	probe_mark(probe);
	if (probe_failed(probe) || !ships_escape(&probe->mark, age(search) - tail.start, probe->error))
		return false;
	*search->fate = (struct fate){FATE_SETTLES,
	                              search->world->generation + tail.start,
	                              search->history.populations[tail.start],
	                              {.period = tail.period}};
	return true;
}

/* A cycle too late or too long for any lap still holds the last generation, which is marked. */
static void look_back(struct search *search)
{
	struct probe *const probe = &search->probe;
	const int64_t limit = age(search);
	const int32_t *const populations = search->history.populations;
	struct motion motion;
	int64_t twin = -1;

	probe_load(probe, search->world);
	for (int64_t ahead = 0; ahead < limit && twin < 0 && !probe_failed(probe); ahead++) {
		if (populations && populations[ahead] != populations[limit])
			continue;
		probe_advance(probe, ahead - age(search));
		if (probe_matches(probe, &motion))
			twin = ahead;
	}
	if (twin >= 0 && probe_returns(probe, limit - twin, &motion))
		find_start(search, motion, search->world->generation + twin);
}

/* Cells can be in a cycle only if their number is. */
static bool is_worth_marking(struct search *search)
{
	return search->world->edge != EDGE_NONE ||
	       history_rhythm(&search->history,
	                      (size_t)lesser(age(search), FIRST_LAP + age(search) / 4),
	                      search->probe.error);
}

/* Runs to this age. False if the search has ended before. */
static bool run_lap(struct search *search, int64_t end)
{
	struct probe *const probe = &search->probe;
	const bool plane = search->world->edge == EDGE_NONE;
	struct motion motion;

	while (!probe_failed(probe) && age(search) < end) {
		if (plane)
			history_run(&search->history, probe, lesser(STRIDE, end - age(search)), true);
		else
			probe_advance(probe, 1);
		if (search->history.peak > search->ceiling)
			return false;
		if (probe_matches(probe, &motion)) {
			const int64_t late = probe->mark.generation;

			/* In strides, the match may be a multiple of the period. */
			if (plane) {
				probe_load(probe, &probe->mark);
				probe_returns(probe, motion.period, &motion);
			}
			find_start(search, motion, late);
			return false;
		}
	}
	return !probe_failed(probe);
}

static void run_laps(struct search *search, int64_t limit)
{
	struct probe *const probe = &search->probe;
	const bool plane = search->world->edge == EDGE_NONE;

	if (plane)
		history_start(&search->history, probe, search->world);
	else
		probe_load(probe, search->world);
	probe_mark(probe);
	for (int64_t end = 0; end < limit;) {
		end += lesser(FIRST_LAP + end / LAP_GROWTH, limit - end);
		/* A broken stride is slow, and is needed only where `settles` looks. */
		if (!run_lap(search, plane && end < lesser(limit, CALM) ? end / STRIDE * STRIDE : end))
			return;
		if (settles(search) || probe_failed(probe))
			return;
		if (probe->mark.generation != engine_generation(probe->engine) && is_worth_marking(search))
			probe_mark(probe);
	}
	probe_mark(probe);
	if (!probe_failed(probe))
		look_back(search);
}

bool find_fate(struct world *world, int64_t limit, struct fate *fate, struct error *error)
{
	*fate = (struct fate){.kind = FATE_UNKNOWN};
	if (world_is_tree(world) &&
	    (world_population(world) > MAX_POPULATION || !world_to_list(world, error)))
		return !failed(error);
	struct search search = {
		.world = world,
		.probe.error = error,
		.ceiling = greater(OVERGROWN, world_population(world)),
		.fate = fate,
	};

	run_laps(&search, lesser(limit, INT64_MAX - world->generation));
	history_free(&search.history);
	probe_free(&search.probe);
	return !failed(error);
}
