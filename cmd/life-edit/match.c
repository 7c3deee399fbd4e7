/*
 * We try each live cell as the first cell of each shape. The 64 cells of a span are tried together:
 * their bits are the candidates, and each cell of the shape is one AND that removes those for which
 * it is wrong. Most spans have no candidate left after two or three.
 */
#include "find.h"

#include "world/edit.h"
#include "world/walk.h"

/* If a shape is as wide or high as a torus, a cell of its border may be one of its own cells. */
static bool wraps_onto_shape(const struct world *world, const struct shape *shape,
                             struct point border_cell)
{
	if (world->edge != EDGE_WRAP)
		return false;
	const struct point cell = point_wrapped(border_cell, box_size(world_bounds(world)));

	return cells_bits_at(&shape->live, cell) & 1;
}

/* Each bit of `corners` is a place for the shape's 0,0. Returns the bits at which a copy lies. */
static uint64_t match(const struct lookup *lookup, const struct shape *shape, struct span corners)
{
	const struct point origin = {corners.row, corners.column};
	uint64_t candidates = corners.bits;

	for (size_t i = 0; i < shape->live.count && candidates; i++)
		for (struct span span = shape->live.spans[i]; span.bits && candidates;
		     span.bits &= span.bits - 1)
			candidates &= lookup_bits(lookup, point_moved(origin, span_first_cell(span)));

	for (size_t i = 0; i < shape->border.count && candidates; i++) {
		for (struct span span = shape->border.spans[i]; span.bits && candidates;
		     span.bits &= span.bits - 1) {
			const struct point cell = span_first_cell(span);
			const uint64_t touched = candidates & lookup_bits(lookup, point_moved(origin, cell));

			if (touched && !wraps_onto_shape(lookup->world, shape, cell))
				candidates &= ~touched;
		}
	}
	return candidates;
}

/* Adds a copy of the shape for each bit of `corners`. */
static void add_copies(struct world *found, const struct shape *shape, struct span corners,
                       struct error *error)
{
	for (size_t i = 0; i < shape->live.count; i++)
		for (struct span span = shape->live.spans[i]; span.bits; span.bits &= span.bits - 1)
			world_add_wrapped(found, span_moved(corners, span_first_cell(span)), error);
}

bool match_shapes(const struct world *world, const struct shapes *shapes, struct world *found,
                  struct error *error)
{
	const struct size room = box_size(world_bounds(world));

	world_reset(found, world->edge, room.rows, room.columns, error);
	for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);) {
		const int64_t row = walk.span.row;
		const struct lookup lookup = lookup_start(world, row - 1, row + shapes->reach);

		for (size_t i = 0; i < shapes->count; i++) {
			const struct shape *const shape = &shapes->items[i];
			const struct point first_cell = span_first_cell(shape->live.spans[0]);
			struct span corners =
				span_moved(walk.span, shift_between(first_cell, (struct point){0, 0}));

			if (shape->size.rows > room.rows || shape->size.columns > room.columns)
				continue; /* on a torus it would overlap itself */
			corners.bits = match(&lookup, shape, corners);
			if (corners.bits)
				add_copies(found, shape, corners, error);
		}
	}
	world_sort(found);
	return !failed(error);
}
