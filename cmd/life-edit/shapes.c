#include "find.h"

#include "base/array.h"
#include "cells/flip.h"
#include "world/walk.h"

static bool make_live(struct shape *shape, const struct world *pattern, unsigned flips,
                      struct error *error)
{
	const struct box box = world_box(pattern);

	shape->size = flip_size(box_size(box), flips);
	for (struct walk walk = walk_start(pattern, EVERYWHERE, error); walk_next(&walk);) {
		for (struct span span = walk.span; span.bits; span.bits &= span.bits - 1) {
			const struct point in_box = shift_between(box_corner(box), span_first_cell(span));

			if (!cells_add(&shape->live, span_of_cell(flip_point(in_box, box_size(box), flips))))
				fail_memory(error);
		}
	}
	cells_sort(&shape->live);
	return !failed(error);
}

/* The border is the live cells moved one step in each direction, less the live cells themselves. */
static bool make_border(struct shape *shape)
{
	for (size_t i = 0; i < shape->live.count; i++) {
		for (int step = 0; step < 9; step++) {
			struct span span =
				span_moved(shape->live.spans[i], (struct point){step / 3 - 1, step % 3 - 1});

			span.bits &= ~cells_bits_at(&shape->live, (struct point){span.row, span.column});
			if (!cells_add(&shape->border, span))
				return false;
		}
	}
	cells_sort(&shape->border);
	return true;
}

/* A shape's key is its hash, or the next number that no other shape has. Gives that key too. */
static bool has_shape(const struct shapes *shapes, const struct shape *shape, uint64_t *key)
{
	*key = cells_hash(&shape->live);
	for (uint32_t number; (number = pool_find(&shapes->keys, key, 1)); ++*key)
		if (cells_equal(&shapes->items[number - 1].live, 0, 0, &shape->live))
			return true;
	return false;
}

static void free_shape(struct shape *shape)
{
	cells_free(&shape->live);
	cells_free(&shape->border);
}

bool shapes_add(struct shapes *shapes, const struct world *pattern, struct error *error)
{
	for (unsigned flips = 0; flips < ORIENTATIONS && !failed(error); flips++) {
		struct shape shape = {0};
		uint64_t key;
		const bool is_new = make_live(&shape, pattern, flips, error) && shape.live.count > 0 &&
		                    !has_shape(shapes, &shape, &key);

		if (!is_new) {
			free_shape(&shape);
		} else if (make_border(&shape) &&
		           RESERVE(shapes->items, shapes->capacity, shapes->count + 1) &&
		           pool_add(&shapes->keys, &key, 1, pool_hash(&key, 1))) {
			shapes->items[shapes->count++] = shape;
			shapes->reach = greater(shapes->reach, greater(shape.size.rows, shape.size.columns));
		} else {
			free_shape(&shape);
			fail_memory(error);
		}
	}
	return !failed(error);
}

void shapes_free(struct shapes *shapes)
{
	for (size_t i = 0; i < shapes->count; i++)
		free_shape(&shapes->items[i]);
	free(shapes->items);
	pool_free(&shapes->keys);
	*shapes = (struct shapes){0};
}
