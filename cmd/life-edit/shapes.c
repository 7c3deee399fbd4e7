#include "find.h"

#include "base/array.h"
#include "world/edit.h"

static bool make_live(struct shape *shape, const struct world *pattern, unsigned flips,
                      struct error *error)
{
	const struct box box = world_box(pattern);

	shape->size = flip_size(box_size(box), flips);
	world_flipped_cells(pattern, box, flips, &shape->live, error);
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

static void free_shape(struct shape *shape)
{
	cells_free(&shape->live);
	cells_free(&shape->border);
}

bool shapes_add(struct shapes *shapes, const struct world *pattern, struct error *error)
{
	for (unsigned flips = 0; flips < ORIENTATIONS && !failed(error); flips++) {
		struct shape shape = {0};
		const bool is_new =
			make_live(&shape, pattern, flips, error) && shape.live.count > 0 &&
			!key_set_find(&shapes->keys, shape.live.spans, cells_bytes(&shape.live));

		if (!is_new) {
			free_shape(&shape);
		} else if (make_border(&shape) &&
		           RESERVE(shapes->items, shapes->capacity, shapes->count + 1) &&
		           key_set_add(&shapes->keys, shape.live.spans, cells_bytes(&shape.live))) {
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
	key_set_free(&shapes->keys);
	*shapes = (struct shapes){0};
}
