/*
 * This is Brent's method, which needs only a few worlds in memory. Take a snapshot, and compare
 * each later generation with it. If none matches for a while, take a new snapshot and wait longer.
 * Once a snapshot lies in the cycle and the wait is long enough, the match gives the least period.
 * A binary search then finds the first generation that has that period.
 */
#include "analysis.h"

#include "step/step.h"
#include "world/edit.h"

/*
 * The first wait holds the common periods, up to the pentadecathlon's 15. Brent doubles it each
 * time. We add only an eighth of the generations so far, so that a short cycle, which is the usual
 * kind, is seen soon after it starts. The price is that a long one is seen after some 8 periods.
 */
enum { FIRST_WAIT = 16, WAIT_DIVISOR = 8 };

/* After a failure, each function here does nothing and finds nothing. */
struct cycle_finder {
	struct error *error;
	struct engine *engine;
	struct world snapshot, now;
};

static void load(struct cycle_finder *finder, const struct world *world)
{
	if (!failed(finder->error))
		engine_load(finder->engine, world, finder->error);
}

static bool advance(struct cycle_finder *finder, int64_t generations, struct world *result)
{
	return !failed(finder->error) && engine_advance(finder->engine, generations, finder->error) &&
	       engine_store(finder->engine, result, finder->error);
}

/* Advances until the cells are the snapshot's. Returns how far that was, or 0 if over `limit`. */
static int64_t wait_for_match(struct cycle_finder *finder, int64_t limit)
{
	return engine_advance_until(finder->engine, &finder->snapshot, limit, &finder->now,
	                            finder->error);
}

/* Returns the least period, or 0, and leaves a snapshot that is in the cycle. */
static int64_t find_period(struct cycle_finder *finder, const struct world *world, int64_t limit)
{
	load(finder, world);
	for (int64_t age = 0; age < limit && advance(finder, 0, &finder->snapshot);) {
		const int64_t wait = lesser(FIRST_WAIT + age / WAIT_DIVISOR, limit - age);
		const int64_t period = wait_for_match(finder, wait);

		if (period)
			return period;
		age += wait;
	}
	/* A cycle that was too late or too long for the waits still holds the last generation. */
	advance(finder, 0, &finder->snapshot);
	return wait_for_match(finder, limit);
}

/* Finds the first generation that has the period, given that the snapshot has it. */
static struct final_cycle find_start(struct cycle_finder *finder, const struct world *world,
                                     int64_t period)
{
	struct world before = {0}; /* the latest generation known to come before the cycle */
	const struct world *from = world;
	int64_t low = 0, high = finder->snapshot.generation;
	int64_t population = world_population(&finder->snapshot);

	while (low < high && !failed(finder->error)) {
		const int64_t middle = low + (high - low) / 2;

		load(finder, from);
		advance(finder, middle - from->generation, &finder->snapshot);
		if (advance(finder, period, &finder->now) &&
		    world_equal(&finder->snapshot, 0, 0, &finder->now)) {
			high = middle;
			population = world_population(&finder->snapshot);
		} else {
			const struct world unused = before;

			before = finder->snapshot;
			finder->snapshot = unused;
			from = &before;
			low = middle + 1;
		}
	}
	world_free(&before);
	return (struct final_cycle){high, population, {.period = period}};
}

struct final_cycle find_cycle(const struct world *world, int64_t limit, struct error *error)
{
	struct cycle_finder finder = {error, .engine = engine_new((struct engine_options){0}, error)};
	struct world first = *world; /* the same cells, which are only read */

	first.generation = 0; /* so that there is room to count past the limit */
	const int64_t period = find_period(&finder, &first, limit);
	const struct final_cycle cycle =
		period ? find_start(&finder, &first, period) : (struct final_cycle){0};

	engine_free(finder.engine);
	world_free(&finder.snapshot);
	world_free(&finder.now);
	return cycle;
}
