/*
 * Running objects backwards. An object repeats, so fate.h can tell where it was at any earlier
 * time.
 *
 * That gives no ancestor if the objects would have collided on the way, or have come through a
 * wall. Running the result forward tells.
 */
#include "unstep.h"

#include "world/edit.h"
#include "world/walk.h"

#include <inttypes.h>

enum {
	/* On a torus, an object is found if it reaches up to this far across an edge. */
	ACROSS_EDGE = 64,

	/* See is_large_soup. */
	LARGE_POPULATION = 100000,
	CELLS_PER_LIVE_CELL = 5,
};

struct rewinder {
	const struct world *frame;
	int64_t generations;
	struct analysis *analysis;
	struct ancestor *ancestor;
	struct error *error;
	struct world plane; /* a list to work on */
};

/*
 * To split a soup of 2000x2000 cells takes seconds, only to learn that it is not objects. So we
 * pass over a frame that is large, and denser than any fleet of ships, unless its population soon
 * comes back to the same number, as that of still lifes and oscillators would.
 */
static bool is_large_soup(struct rewinder *rewinder)
{
	struct engine *const engine = rewinder->ancestor->engine;
	const int64_t population = world_population(rewinder->frame);
	const struct box box = world_box(rewinder->frame);
	struct measure measure;

	/* The box's area could overflow, so the density is compared by dividing. */
	if (population < LARGE_POPULATION ||
	    box.rows / CELLS_PER_LIVE_CELL > population / box.columns ||
	    !ancestor_load(rewinder->ancestor, rewinder->frame, rewinder->error))
		return false;
	for (int age = 0; age < PRESENT_GENERATIONS; age++)
		if (!engine_advance(engine, 1, rewinder->error) ||
		    !engine_measure(engine, &measure, rewinder->error) ||
		    count_capped(measure.population) == population)
			return false;
	return true;
}

/* Puts the frame's cells on the plane. A torus is repeated for this many cells on every side. */
static bool unroll(struct rewinder *rewinder, int64_t margin)
{
	const struct box bounds = world_bounds(rewinder->frame), wanted = box_grown(bounds, margin);
	const int64_t down = (margin + bounds.rows - 1) / bounds.rows;
	const int64_t right = (margin + bounds.columns - 1) / bounds.columns;
	const struct box copies = {-down, -right, 2 * down + 1, 2 * right + 1};
	struct error *const error = rewinder->error;

	world_reset(&rewinder->plane, EDGE_NONE, 0, 0, error);
	for (int64_t i = 0; i < area_of(copies); i++) {
		const struct point copy = box_cell(copies, i);
		const struct point shift = {copy.row * bounds.rows, copy.column * bounds.columns};
		const struct box part = box_moved(wanted, (struct point){-shift.row, -shift.column});

		for (struct walk walk = walk_start(rewinder->frame, part, error); walk_next(&walk);)
			world_add(&rewinder->plane, span_moved(walk.span, shift), error);
	}
	world_sort(&rewinder->plane);
	return !failed(error);
}

/* Adds this object, as it was then, to the ancestor. False if it was outside the world. */
static bool rewind_object(struct rewinder *rewinder, size_t index, struct motion motion)
{
	struct world *const ancestor = &rewinder->ancestor->world;
	const struct box bounds = world_bounds(ancestor);
	const int64_t step = greater(imaxabs(motion.down), imaxabs(motion.right));
	int64_t ago = rewinder->generations;

	if (ancestor->edge == EDGE_WRAP)
		ago %= motion.period * area_of(bounds); /* by then it is back in its place */
	if (step && ago / motion.period > 2 * MAX_COORDINATE / step)
		return false;
	const struct cells *const cells = object_cells(rewinder->analysis, index, -ago);
	const struct box box = cells_box(cells);

	if (ancestor->edge != EDGE_WRAP &&
	    !(box_holds(bounds, box) && check_box(box, 0, &(struct error){0})))
		return false;
	for (size_t i = 0; i < cells->count; i++)
		world_add_wrapped(ancestor, cells->spans[i], rewinder->error);
	return !failed(rewinder->error);
}

/* An unrolled torus has copies of each object. The one that counts has its corner in the world. */
static bool is_own_object(const struct world *frame, struct object object)
{
	return object.motion.period &&
	       box_holds(world_bounds(frame), box_at(object.corner, (struct size){1, 1}));
}

static bool are_whole_frame(const struct rewinder *rewinder, struct objects objects)
{
	int64_t population = 0;

	for (size_t i = 0; i < objects.count; i++)
		if (is_own_object(rewinder->frame, objects.at[i]))
			population += cells_population(object_cells(rewinder->analysis, i, 0));
	return population == world_population(rewinder->frame);
}

static enum rewind try_objects(struct rewinder *rewinder, int64_t margin)
{
	const struct world *const frame = rewinder->frame;
	struct ancestor *const ancestor = rewinder->ancestor;
	struct error *const error = rewinder->error;
	struct objects objects;

	if (failed(error) || !unroll(rewinder, margin) ||
	    !find_present_objects(rewinder->analysis, &rewinder->plane, &objects) ||
	    !are_whole_frame(rewinder, objects) ||
	    !ancestor_start(ancestor, frame, rewinder->generations, error))
		return REWIND_NO_OBJECTS;
	for (size_t i = 0; i < objects.count; i++)
		if (is_own_object(frame, objects.at[i]) &&
		    !rewind_object(rewinder, i, objects.at[i].motion))
			return frame->edge == EDGE_NONE ? REWIND_TOO_FAR : REWIND_BLOCKED;
	return ancestor_write(ancestor, frame, rewinder->generations, error) ? REWIND_DONE
	                                                                     : REWIND_BLOCKED;
}

enum rewind unstep_objects(struct analysis *analysis, struct ancestor *ancestor,
                           const struct world *frame, int64_t generations, struct error *error)
{
	struct rewinder rewinder = {frame,    generations, analysis,
	                            ancestor, error,       .plane.rule = frame->rule};

	/* Objects are found on the plane, which takes no B0 rule, and in a list. */
	if (rule_lives(&frame->rule, 0) || world_population(frame) > MAX_POPULATION ||
	    is_large_soup(&rewinder))
		return REWIND_NO_OBJECTS;
	enum rewind result = try_objects(&rewinder, 0);

	if (result != REWIND_DONE && frame->edge == EDGE_WRAP)
		result = try_objects(&rewinder, ACROSS_EDGE);
	world_free(&rewinder.plane);
	return failed(error) ? REWIND_NO_OBJECTS : result;
}
