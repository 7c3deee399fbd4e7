/* From the frames of --free or --rotor to the cells that a search is given. */
#include "search.h"

#include "solve/problem.h"
#include "world/walk.h"

#include <inttypes.h>
#include <stdlib.h>

static bool check_frames(const struct world *frames, size_t count, struct error *error)
{
	for (const struct world *frame = frames; frame < frames + count; frame++) {
		if (frame->edge != EDGE_NONE)
			return fail(error, 0,
			            "patterns are completed on the plane, and this world is bounded") ||
			       advise(error, "life-parse --edge none");
		if (!rule_equal(frame->rule, frames->rule))
			return fail(error, 0, "the frames of a rotor must all have the same rule");
	}
	return check_isotropic(&frames->rule, error);
}

static bool choose_box(const struct settings *settings, const struct world *frames, size_t count,
                       int64_t period, struct box *box, struct error *error)
{
	*box = (struct box){0};
	for (size_t i = 0; i < count; i++)
		*box = box_union(*box, world_box(&frames[i]));
	for (size_t i = 0; i < settings->free_count; i++)
		*box = box_union(*box, settings->free_boxes[i]);
	if (!box->rows)
		*box = (struct box){0, 0, 1, 1};
	*box = box_grown(*box, lesser(settings->margin, MOST_UNKNOWNS));
	if (!check_unknowns(box_size(*box), period, error))
		return advise(error, settings->rotor ? "a smaller pattern or --margin"
		                                     : "a smaller pattern, --free, --margin or --period");
	if (needs_square(settings->space.symmetry) && box->rows != box->columns)
		return fail(error, 0, "the symmetry %s needs a square, and the box is %" PRId64 "x%" PRId64,
		            settings->space.symmetry->name, box->rows, box->columns);
	return true;
}

static uint8_t *cell_in(const struct given *given, int64_t generation, struct point cell)
{
	return &given->cells[generation * area_of(given->box) + box_index(given->box, cell)];
}

static void mark_free_cells(const struct settings *settings, struct given *given)
{
	for (const struct box *box = settings->free_boxes;
	     box < settings->free_boxes + settings->free_count; box++)
		for (int64_t i = 0; i < area_of(*box); i++)
			*cell_in(given, 0, box_cell(*box, i)) = GIVEN_FREE;
}

/* Whether each of the generations has the cells of the one `lag` later. */
static bool repeats_after(const struct given *given, int64_t lag)
{
	const int64_t area = area_of(given->box);

	return memcmp(given->cells, given->cells + lag * area,
	              (size_t)((given->generations - lag) * area)) == 0;
}

/* Drops a last frame that is the first again, and marks the cells that never change as stator. */
static bool find_rotor(struct given *given, struct error *error)
{
	const int64_t area = area_of(given->box);

	if (repeats_after(given, 1))
		return fail(error, 0, "the frames are all alike, so there is no rotor") ||
		       advise(error, "life-step -n PERIOD --every 1 to make them");
	given->generations -= repeats_after(given, given->generations - 1);
	for (int64_t lag = 2; lag < given->generations; lag++)
		if (given->generations % lag == 0 && repeats_after(given, lag))
			return fail(error, 0, "the frames must be one period, but they repeat after %" PRId64,
			            lag);
	for (uint8_t *cell = given->cells; cell < given->cells + area; cell++) {
		bool changes = false;

		for (int64_t age = 1; age < given->generations; age++)
			changes |= cell[age * area] != *cell;
		for (int64_t age = 0; age < given->generations && !changes; age++)
			cell[age * area] = GIVEN_STATOR;
	}
	return true;
}

static bool check_given(struct space *space, struct error *error)
{
	if (!find_core(space))
		return fail(error, 0, "the given cells lack the symmetry %s, about the centre of the box",
		            space->symmetry->name);
	return space->core.rows ||
	       fail(error, 0, "no live cell lies outside --free, so nothing is given") ||
	       advise(error, "--size in place of --free");
}

bool make_completion(const struct settings *settings, const struct world *frames, size_t count,
                     struct space *space, struct given *given, struct error *error)
{
	/* The last frame of a rotor may turn out to be the first again. */
	const int64_t period =
		settings->rotor ? greater((int64_t)count - 1, 1) : settings->space.motion.period;

	*given = (struct given){.generations = (int64_t)count};
	if (!check_frames(frames, count, error) ||
	    !choose_box(settings, frames, count, period, &given->box, error))
		return false;
	given->cells = calloc(count, (size_t)area_of(given->box));
	if (!given->cells)
		return fail_memory(error);
	for (int64_t age = 0; age < given->generations; age++)
		for (struct walk walk = walk_start(&frames[age], EVERYWHERE, error); walk_next(&walk);)
			for (struct span span = walk.span; span.bits; span.bits &= span.bits - 1)
				*cell_in(given, age, span_first_cell(span)) = GIVEN_LIVE;
	mark_free_cells(settings, given);
	if (failed(error) || (settings->rotor && !find_rotor(given, error)))
		return false;
	*space = settings->space;
	space->rule = frames->rule;
	space->box = given->box;
	space->given = given;
	if (settings->rotor)
		space->motion.period = given->generations;
	return check_unknowns(box_size(space->box), space->motion.period, error) &&
	       check_given(space, error);
}
