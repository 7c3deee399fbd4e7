/*
 * Running a cycle backwards. If a frame comes back every 30 generations, then to go back 100 is to
 * go forward 20. This needs no objects, so it also serves where cells are stable only beside
 * a wall, or reach around a torus.
 */
#include "unstep.h"

enum {
	/* The longest period that is looked for. A frame with no cycle costs up to this many steps. */
	LONGEST_PERIOD = 1000,

	/* On the plane, a pattern that has gained this many cells is taken to be exploding. */
	MOST_GAIN = 100000,
};

static bool is_exploding(struct engine *engine, const struct world *frame, struct error *error)
{
	struct measure measure;

	return frame->edge == EDGE_NONE && engine_measure(engine, &measure, error) &&
	       count_capped(measure.population) - world_population(frame) > MOST_GAIN;
}

/* The generations after which the frame is first back; 0 if it is not soon enough. */
static int64_t find_period(struct ancestor *ancestor, const struct world *frame,
                           struct error *error)
{
	ancestor_load(ancestor, frame, error);
	for (int64_t age = 1; age <= LONGEST_PERIOD && !failed(error); age++) {
		if (!engine_advance(ancestor->engine, 1, error) ||
		    is_exploding(ancestor->engine, frame, error))
			return 0;
		if (!failed(error) && ancestor_has_reached(ancestor, frame, error))
			return age;
	}
	return 0;
}

bool unstep_cycle(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                  struct error *error)
{
	struct error stepping = {0};
	const int64_t period = find_period(ancestor, frame, &stepping);

	/* Cells that run over a limit are no cycle, and the frame may well have an ancestor. */
	if (!period)
		return stepping.kind == ERROR_MEMORY && fail_memory(error);
	if (!engine_advance(ancestor->engine, floor_modulo(-generations, period), error) ||
	    !engine_store(ancestor->engine, &ancestor->stepped, error) ||
	    !ancestor_start(ancestor, frame, generations, error))
		return false;
	world_swap_cells(&ancestor->world, &ancestor->stepped);
	return ancestor_write(ancestor, frame, generations, error);
}
