/*
 * Running objects backwards. An object repeats, so where it was a period ago is just a shift. To go
 * back 10 generations, a glider of period 4 is shifted back by 3 periods, and then stepped forward
 * by 2 generations.
 *
 * That gives no ancestor if the objects would have collided on the way, or have come through a
 * wall. Running the result forward tells.
 */
#include "unstep.h"

#include "world/edit.h"
#include "world/walk.h"

#include <stdlib.h>

enum {
	/* On a torus, an object is found if it reaches up to this far across an edge. */
	ACROSS_EDGE = 64,

	/* See is_large_soup. */
	LARGE_POPULATION = 100000,
	CROWDED_AREA = 5,
};

struct rewinder {
	const struct world *frame;
	int64_t generations;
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

	if (population < LARGE_POPULATION || box.rows / CROWDED_AREA > population / box.columns ||
	    !engine_load(engine, rewinder->frame, rewinder->error))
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

/* The shift back by so many periods. False if it is too far for any world. */
static bool find_shift(const struct world *frame, struct motion motion, int64_t periods,
                       struct point *shift)
{
	const struct size size = box_size(world_bounds(frame));
	const int64_t speed =
		greater(greater(motion.down, -motion.down), greater(motion.right, -motion.right));

	if (frame->edge == EDGE_WRAP)
		periods %= size.rows * size.columns; /* by then it is back in its place */
	if (speed && periods > 2 * MAX_COORDINATE / speed)
		return false;
	*shift = motion_shift(motion, -periods);
	return true;
}

/* Adds objects that all have one motion to the ancestor. False if they leave the world. */
static bool rewind_group(struct rewinder *rewinder, const struct object *objects, size_t count)
{
	const struct motion motion = objects->motion;
	const int64_t forward = floor_modulo(-rewinder->generations, motion.period);
	struct world *const plane = &rewinder->plane, *const ancestor = &rewinder->ancestor->world;
	struct error *const error = rewinder->error;
	struct point shift;

	if (!find_shift(rewinder->frame, motion, rewinder->generations / motion.period + (forward > 0),
	                &shift))
		return false;
	world_reset(plane, EDGE_NONE, 0, 0, error);
	for (const struct object *object = objects; object < objects + count; object++)
		for (size_t i = 0; i < object->cells->count; i++)
			world_add(plane, span_moved(object->cells->spans[i], object->corner), error);
	world_sort(plane);
	plane->generation = 0;
	if (failed(error) || !engine_step(rewinder->ancestor->engine, plane, forward, error))
		return false;
	const struct box box = box_moved(world_box(plane), shift);

	if (ancestor->edge != EDGE_WRAP &&
	    !(box_holds(world_bounds(ancestor), box) && check_box(box, 0, &(struct error){0})))
		return false;
	for (struct walk walk = walk_start(plane, EVERYWHERE, error); walk_next(&walk);)
		world_add_wrapped(ancestor, span_moved(walk.span, shift), error);
	return !failed(error);
}

static int compare_motions(const void *first, const void *second)
{
	return motion_order(((const struct object *)first)->motion,
	                    ((const struct object *)second)->motion);
}

/* Takes the objects whose corners lie in the frame's world. They must have all its cells. */
static bool rewind_objects(struct rewinder *rewinder, struct objects found)
{
	struct object *const objects = calloc(found.count + 1, sizeof *objects);
	int64_t population = 0;
	size_t count = 0;

	if (!objects)
		return fail_memory(rewinder->error);
	for (const struct object *object = found.at; object && object < found.at + found.count;
	     object++) {
		const struct box corner = box_at(object->corner, (struct size){1, 1});

		if (object->cells && box_holds(world_bounds(rewinder->frame), corner)) {
			objects[count++] = *object;
			population += cells_population(object->cells);
		}
	}
	qsort(objects, count, sizeof *objects, compare_motions);
	bool going = population == world_population(rewinder->frame);

	for (size_t first = 0, end = 0; going && first < count; first = end) {
		while (end < count && motion_equal(objects[first].motion, objects[end].motion))
			end++;
		going = rewind_group(rewinder, objects + first, end - first);
	}
	free(objects);
	return going;
}

static bool try_objects(struct rewinder *rewinder, struct analysis *analysis, int64_t margin)
{
	const struct world *const frame = rewinder->frame;
	struct objects objects;

	return !failed(rewinder->error) && unroll(rewinder, margin) &&
	       find_present_objects(analysis, &rewinder->plane, &objects) &&
	       ancestor_start(rewinder->ancestor, frame, rewinder->generations, rewinder->error) &&
	       rewind_objects(rewinder, objects) &&
	       ancestor_write(rewinder->ancestor, frame, rewinder->generations, rewinder->error);
}

bool unstep_objects(struct analysis *analysis, struct ancestor *ancestor, const struct world *frame,
                    int64_t generations, struct error *error)
{
	struct rewinder rewinder = {frame, generations, ancestor, error, .plane.rule = frame->rule};

	/* Objects are found on the plane, which takes no B0 rule, and in a list. */
	if (rule_lives(&frame->rule, 0) || world_population(frame) > MAX_POPULATION ||
	    is_large_soup(&rewinder))
		return false;
	const bool written =
		try_objects(&rewinder, analysis, 0) ||
		(frame->edge == EDGE_WRAP && try_objects(&rewinder, analysis, ACROSS_EDGE));

	world_free(&rewinder.plane);
	return written;
}
