/*
 * The census's analysis splits a pattern and names its objects. An apgcode is the same for every
 * phase, place and orientation of an object, so it tells which are new.
 */
#include "search.h"

#include "world/edit.h"

/* The analysis needs a run of a few periods to prove that a pattern repeats. */
enum { PERIODS_TO_PROVE = 8 };

bool results_start(struct results *results)
{
	const struct analysis_options options = {
		greater(DEFAULT_GENERATIONS, PERIODS_TO_PROVE * results->motion.period),
		.max_population = DEFAULT_MAX_POPULATION};

	results->analysis = analysis_new(options, results->error);
	results->engine = engine_new((struct engine_options){.method = METHOD_TILES}, results->error);
	return !failed(results->error);
}

/* Adds a key to the set, and returns whether it is new. */
static bool is_new(struct results *results, const void *key, size_t size)
{
	const uint32_t known = key_set_count(&results->seen),
				   number = key_set_add(&results->seen, key, size);

	return number ? number > known : fail_memory(results->error);
}

/* Gives the cells that, at some time in the period, differ from what they are `lag` later. */
static void find_changing_cells(struct results *results, const struct world *object, int64_t lag,
                                struct world *changing)
{
	struct error *const error = results->error;
	struct world now = {0}, later = {0};

	world_reset(changing, EDGE_NONE, 0, 0, error);
	world_copy(&now, object, error);
	for (int64_t age = 0; age < results->motion.period && !failed(error); age++)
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
	const int64_t period = results->motion.period;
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

static bool fail_bug(struct results *results)
{
	return !failed(results->error) &&
	       fail(results->error, 0,
	            "the search gave a pattern that does not repeat, which is a bug in life-search");
}

/* A check that is independent of the analysis: one period with life-step's engine. */
static bool is_proved(struct results *results, const struct world *object)
{
	const struct motion motion = results->motion;
	struct world later = {0};
	const bool repeats = world_copy(&later, object, results->error) &&
	                     engine_step(results->engine, &later, motion.period, results->error) &&
	                     world_equal(object, motion.down, motion.right, &later);

	world_free(&later);
	return repeats || fail_bug(results);
}

/* Writes the object at this index of the analysis's answer, with its box at 0,0, if it counts. */
static void write_object(struct results *results, size_t index, const char *code, struct rule rule)
{
	const struct motion motion = results->motion;
	const bool is_oscillator = motion.period > 1 && !motion_shifts(motion);
	const struct cells *const cells = object_cells(results->analysis, index, 0);
	const struct point shift = shift_between(box_corner(cells_box(cells)), (struct point){0, 0});
	struct world object = {.rule = rule, .edge = EDGE_NONE};
	struct error *const error = results->error;

	for (size_t i = 0; i < cells->count; i++)
		world_add(&object, span_moved(cells->spans[i], shift), error);
	name_escape(object.name, code, &(struct error){0}); /* one that is too long is left out */
	if (!failed(error) && is_proved(results, &object) &&
	    (!is_oscillator || has_full_period_cell(results, &object)) &&
	    results->write(&object, error))
		results->written++;
	world_free(&object);
}

bool results_add(struct results *results, const struct world *pattern)
{
	const int64_t before = results->written;
	struct objects objects;

	if (!find_objects(results->analysis, pattern, (struct object_options){.placed = true},
	                  &objects))
		return false;
	for (size_t i = 0;
	     i < objects.count && results->written < results->wanted && !failed(results->error); i++) {
		const struct object object = objects.at[i];

		if (!object.motion.period)
			fail_bug(results);
		else if (motion_equal(object.motion, results->motion) &&
		         is_new(results, object.code, strlen(object.code)))
			write_object(results, i, object.code, pattern->rule);
	}
	return results->written > before;
}

void results_free(struct results *results)
{
	key_set_free(&results->seen);
	analysis_free(results->analysis);
	engine_free(results->engine);
}
