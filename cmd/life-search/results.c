/*
 * The census's analysis splits a pattern and names its objects. An apgcode is the same for every
 * phase, place and orientation of an object, so it tells which are new.
 */
#include "search.h"

#include "world/edit.h"
#include "world/walk.h"

/* The analysis needs a run of a few periods to prove that a pattern repeats. */
enum { PERIODS_TO_PROVE = 8 };

bool results_start(struct results *results)
{
	const struct analysis_options options = {
		greater(DEFAULT_GENERATIONS, PERIODS_TO_PROVE * results->space->motion.period),
		.max_population = DEFAULT_MAX_POPULATION};

	results->analysis = analysis_new(options, results->error);
	results->engine = engine_new((struct engine_options){.method = METHOD_TILES}, results->error);
	return !failed(results->error);
}

/* Gives the cells that, at some time in the period, differ from what they are `lag` later. */
static void find_changing_cells(struct results *results, const struct world *object, int64_t lag,
                                struct world *changing)
{
	struct error *const error = results->error;
	struct world now = {0}, later = {0};

	world_reset(changing, EDGE_NONE, 0, 0, error);
	world_copy(&now, object, error);
	for (int64_t age = 0; age < results->space->motion.period && !failed(error); age++)
		if (world_copy(&later, &now, error) && engine_step(results->engine, &later, lag, error) &&
		    world_combine(&later, &now, COMBINE_XOR, error) &&
		    world_combine(changing, &later, COMBINE_OR, error))
			engine_step(results->engine, &now, 1, error);
	world_free(&now);
	world_free(&later);
}

/* Whether one of an oscillator's cells has none of the shorter periods that divide the whole. */
static bool has_full_period_cell(struct results *results, const struct world *object)
{
	const int64_t period = results->space->motion.period;
	struct world full = {0}, changing = {0};

	find_changing_cells(results, object, 1, &full);
	for (int64_t prime = 1; (prime = next_prime_factor(period, prime));) {
		find_changing_cells(results, object, period / prime, &changing);
		world_combine(&full, &changing, COMBINE_AND, results->error);
	}
	const bool has_one = world_population(&full) > 0;

	world_free(&full);
	world_free(&changing);
	return has_one && !failed(results->error);
}

/*
 * A check that is independent of the analysis, with life-step's engine: whether the pattern is back
 * after the period, with the shift, and not sooner.
 */
static bool has_motion(struct results *results, const struct world *pattern)
{
	const struct point corner = box_corner(world_box(pattern));
	struct world later = {0};
	struct motion motion = {0};

	world_copy(&later, pattern, results->error);
	for (int64_t age = 1; !motion.period && age <= results->space->motion.period &&
	                      engine_step(results->engine, &later, 1, results->error);
	     age++) {
		const struct point shift = shift_between(corner, box_corner(world_box(&later)));

		if (world_equal(pattern, shift.row, shift.column, &later))
			motion = (struct motion){age, shift.row, shift.column};
	}
	world_free(&later);
	return motion_equal(motion, results->space->motion) && !failed(results->error);
}

static bool fail_bug(struct results *results)
{
	return !failed(results->error) &&
	       fail(results->error, 0,
	            "the search gave a pattern that does not repeat, which is a bug in life-search");
}

static bool is_small_enough(const struct results *results, const struct cells *cells)
{
	return results->space->max_population < 0 ||
	       cells_population(cells) <= results->space->max_population;
}

static void add_to_result(struct world *result, const struct cells *cells, struct point shift,
                          struct error *error)
{
	for (size_t i = 0; i < cells->count; i++)
		world_add(result, span_moved(cells->spans[i], shift), error);
}

static void write_result(struct results *results, struct world *result)
{
	if (results->write(results->context, result, results->error))
		results->written++;
}

/* Writes the object at this index of the analysis's answer, with its box at 0,0, if it counts. */
static void write_object(struct results *results, size_t index, const char *code)
{
	const struct motion motion = results->space->motion;
	const bool is_oscillator = motion.period > 1 && !motion_shifts(motion);
	const struct cells *const cells = object_cells(results->analysis, index, 0);
	struct world object = {.rule = results->space->rule, .edge = EDGE_NONE};

	if (!is_small_enough(results, cells) ||
	    !key_set_add_new(&results->seen, code, strlen(code), results->error))
		return;
	add_to_result(&object, cells, shift_between(box_corner(cells_box(cells)), (struct point){0, 0}),
	              results->error);
	name_escape(object.name, code, &(struct error){0}); /* one that is too long is left out */
	if ((has_motion(results, &object) || fail_bug(results)) &&
	    (!is_oscillator || has_full_period_cell(results, &object)))
		write_result(results, &object);
	world_free(&object);
}

/* A rotor's cells may all be dead in the first generation, so this looks at each. */
static bool holds_given_cell(struct results *results, size_t index)
{
	const struct given *const given = results->space->given;

	for (int64_t age = 0; age < given->generations; age++) {
		const struct cells *const cells = object_cells(results->analysis, index, age);

		for (size_t i = 0; i < cells->count; i++)
			for (struct span span = cells->spans[i]; span.bits; span.bits &= span.bits - 1)
				if (given_at(given, age, span_first_cell(span)) == GIVEN_LIVE)
					return true;
	}
	return false;
}

/* What is left without the stray objects may have a shorter period, and is then no result. */
static void write_completion(struct results *results, const struct objects *objects)
{
	struct world completion = {.rule = results->space->rule, .edge = EDGE_NONE};
	const struct cells *const cells = world_list(&completion);

	for (size_t i = 0; i < objects->count; i++)
		if (holds_given_cell(results, i))
			add_to_result(&completion, object_cells(results->analysis, i, 0), (struct point){0, 0},
			              results->error);
	world_sort(&completion);
	if (!failed(results->error) && is_small_enough(results, cells) &&
	    key_set_add_new(&results->seen, cells->spans, cells_bytes(cells), results->error) &&
	    has_motion(results, &completion))
		write_result(results, &completion);
	world_free(&completion);
}

bool results_add(struct results *results, const struct world *pattern)
{
	const int64_t before = results->written;
	struct objects objects;

	if (!find_objects(results->analysis, pattern, (struct object_options){.placed = true},
	                  &objects))
		return false;
	if (objects.count && !objects.at[0].motion.period)
		return fail_bug(results);
	if (results->space->given)
		write_completion(results, &objects);
	else
		for (size_t i = 0;
		     i < objects.count && results->written < results->wanted && !failed(results->error);
		     i++)
			if (motion_equal(objects.at[i].motion, results->space->motion))
				write_object(results, i, objects.at[i].code);
	return results->written > before;
}

void results_free(struct results *results)
{
	key_set_free(&results->seen);
	analysis_free(results->analysis);
	engine_free(results->engine);
}
