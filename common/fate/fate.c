#include "fate.h"

#include "cycle.h"

/* The fate of a pattern that repeats as a whole, from this many generations after its own. */
static struct fate repeating(const struct world *world, struct cycle cycle, int64_t limit)
{
	struct fate fate = {FATE_DIES, world->generation + cycle.start, cycle.population, cycle.motion};

	if (!cycle.motion.period || cycle.motion.period > limit - cycle.start)
		return (struct fate){.kind = FATE_UNKNOWN};
	if (motion_shifts(cycle.motion))
		fate.kind = FATE_MOVES;
	else if (cycle.motion.period > 1)
		fate.kind = FATE_OSCILLATES;
	else if (cycle.population)
		fate.kind = FATE_STILL;
	return fate;
}

static struct fate fate_on_plane(struct analysis *analysis, const struct world *world)
{
	const enum outcome outcome = settle(analysis, world);
	struct motion motion;

	if (outcome == OUTCOME_GROWS)
		return (struct fate){FATE_GROWS, .motion.period = analysis->growth_period};
	if (outcome == OUTCOME_UNKNOWN)
		return (struct fate){.kind = FATE_UNKNOWN};
	const struct lifespan lifespan =
		find_lifespan(&analysis->replay, &analysis->run, &analysis->clusters);

	if (common_motion(&analysis->clusters, &motion))
		return repeating(world, (struct cycle){lifespan.age, lifespan.population, motion},
		                 generations_allowed(analysis, world));
	return (struct fate){FATE_SETTLES, world->generation + lifespan.age, lifespan.population,
	                     .motion.period = lifespan.population_period};
}

bool find_fate(struct analysis *analysis, const struct world *world, struct fate *fate)
{
	struct error *const error = analysis->sandbox.error;
	const int64_t limit = generations_allowed(analysis, world);

	if (world->edge == EDGE_NONE)
		*fate = fate_on_plane(analysis, world);
	else
		*fate = repeating(world, find_cycle(world, limit, error), limit);
	return !failed(error);
}
