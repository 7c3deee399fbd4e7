/* Stepping until a wanted world comes up. */
#include "fate.h"

#include "world/edit.h"

/* On the plane, a pattern with this many more cells than the wanted world is taken to explode. */
enum { MOST_EXCESS = 100000 };

/* On the plane, how many more cells the engine has than the world. That is quick to tell. */
static int64_t excess_population(struct engine *engine, const struct world *world,
                                 struct error *error)
{
	struct measure measure;

	if (world->edge != EDGE_NONE || !engine_measure(engine, &measure, error))
		return 0;
	return count_capped(measure.population) - world_population(world);
}

static bool compare_cells(struct engine *engine, const struct world *wanted, struct world *scratch,
                          struct error *error)
{
	return !failed(error) && engine_store(engine, scratch, error) &&
	       world_same_cells(scratch, wanted, error);
}

bool engine_has_cells(struct engine *engine, const struct world *wanted, struct world *scratch,
                      struct error *error)
{
	return excess_population(engine, wanted, error) == 0 &&
	       compare_cells(engine, wanted, scratch, error);
}

int64_t engine_advance_until(struct engine *engine, const struct world *wanted, int64_t limit,
                             struct world *scratch, struct error *error)
{
	for (int64_t age = 0; age < limit && !failed(error) && engine_advance(engine, 1, error);
	     age++) {
		const int64_t excess = excess_population(engine, wanted, error);

		if (excess > MOST_EXCESS)
			break;
		if (excess == 0 && compare_cells(engine, wanted, scratch, error))
			return age + 1;
	}
	return 0;
}
