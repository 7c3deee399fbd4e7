/*
 * Running a cycle backwards. If a frame comes back every 30 generations, then to go back 100 is to
 * go forward 20. This needs no objects, so it also serves where cells are stable only beside
 * a wall, or reach around a torus.
 */
#include "unstep.h"

/* The longest period that is looked for. A frame with no cycle costs up to this many steps. */
enum { LONGEST_PERIOD = 1000 };

/* Up to this population on the plane, finding the fate costs less than taking those steps. */
enum { SMALL_POPULATION = 1000 };

/* False if the frame's fate shows that it does not come back. */
static bool may_come_back(struct ancestor *ancestor, const struct world *frame)
{
	const struct analysis_options options = {LONGEST_PERIOD,
	                                         .max_population = DEFAULT_MAX_POPULATION};
	struct world first = *frame; /* the same cells, which are only read */
	struct fate fate;

	if (frame->edge != EDGE_NONE || world_population(frame) > SMALL_POPULATION)
		return true;
	first.generation = 0;
	if (!ancestor->fates)
		ancestor->fates = analysis_new(options, &ancestor->stepping);
	return ancestor->fates && find_fate(ancestor->fates, &first, &fate) &&
	       fate_is_periodic(fate.kind) && fate.start == 0;
}

bool unstep_cycle(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                  struct error *error)
{
	struct error *const stepping = &ancestor->stepping;
	int64_t period = 0;

	if (may_come_back(ancestor, frame) && ancestor_load(ancestor, frame, stepping))
		period = engine_advance_until(ancestor->engine, frame, LONGEST_PERIOD, &ancestor->stepped,
		                              stepping);

	/* Cells that run over a limit are no cycle, and the frame may well have an ancestor. */
	if (failed(stepping)) {
		if (stepping->kind == ERROR_MEMORY)
			fail_memory(error);
		*stepping = (struct error){0};
		analysis_free(ancestor->fates);
		ancestor->fates = NULL;
		return false;
	}
	if (!period || !engine_advance(ancestor->engine, floor_modulo(-generations, period), error) ||
	    !engine_store(ancestor->engine, &ancestor->stepped, error) ||
	    !ancestor_start(ancestor, frame, generations, error))
		return false;
	world_swap_cells(&ancestor->world, &ancestor->stepped);
	return ancestor_write(ancestor, frame, generations, error);
}
