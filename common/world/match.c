#include "match.h"

#include "torus.h"
#include "walk.h"

/* The cells to look at while one span of a world is tried. */
struct source {
	const struct world *world;
	struct cells nearby; /* for a list, the part of it within reach, where searches are short */
};

static struct source source_near(const struct world *world, int64_t row, int64_t reach)
{
	struct source source = {.world = world};

	if (world->edge == EDGE_NONE) {
		const size_t first = cells_search(&world->cells, (struct point){row - 1, INT64_MIN});
		const size_t end = cells_search(&world->cells, (struct point){row + reach, INT64_MAX});

		source.nearby = (struct cells){world->cells.spans + first, .count = end - first};
	}
	return source;
}

/* The word of a grid that starts at this column, a multiple of 64. Outside the grid it is 0. */
static uint64_t word_at(const struct grid *grid, int64_t row, int64_t column)
{
	const bool inside = row >= 0 && row < grid->rows && column >= 0 && column < grid->columns;

	return inside ? grid_row(grid, row)[column / 64] : 0;
}

static uint64_t grid_bits_at(const struct grid *grid, struct point at)
{
	const int64_t offset = floor_modulo(at.column, 64), start = at.column - offset;
	const uint64_t first = word_at(grid, at.row, start) >> offset;

	return offset ? first | word_at(grid, at.row, start + 64) << (64 - offset) : first;
}

/* The 64 cells of a grid or list that start at a point. On a torus they go around at most once. */
static uint64_t bits_at(const struct source *source, struct point at)
{
	const struct world *const world = source->world;
	const struct grid *const grid = &world->grid;

	if (world->edge == EDGE_NONE)
		return cells_bits_at(&source->nearby, at);
	if (world->edge == EDGE_DEAD)
		return grid_bits_at(grid, at);
	at = point_wrapped(at, (struct size){grid->rows, grid->columns});
	return grid_bits_at(grid, at) |
	       grid_bits_at(grid, (struct point){at.row, at.column - grid->columns});
}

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
static uint64_t match(const struct source *source, const struct shape *shape, struct span corners)
{
	const struct point origin = {corners.row, corners.column};
	uint64_t candidates = corners.bits;

	for (size_t i = 0; i < shape->live.count && candidates; i++)
		for (struct span span = shape->live.spans[i]; span.bits && candidates;
		     span.bits &= span.bits - 1)
			candidates &= bits_at(source, point_moved(origin, span_first_cell(span)));

	for (size_t i = 0; i < shape->border.count && candidates; i++) {
		for (struct span span = shape->border.spans[i]; span.bits && candidates;
		     span.bits &= span.bits - 1) {
			const struct point cell = span_first_cell(span);
			const uint64_t touched = candidates & bits_at(source, point_moved(origin, cell));

			if (touched && !wraps_onto_shape(source->world, shape, cell))
				candidates &= ~touched;
		}
	}
	return candidates;
}

/* Adds a copy of the shape for each bit of `corners`. */
static void add_copies(struct world *found, const struct shape *shape, struct span corners,
                       struct error *error)
{
	for (size_t i = 0; i < shape->live.count; i++) {
		for (struct span span = shape->live.spans[i]; span.bits; span.bits &= span.bits - 1) {
			const struct span cells = span_moved(corners, span_first_cell(span));

			if (found->edge == EDGE_WRAP)
				torus_add(&found->grid, cells);
			else
				world_add(found, cells, error);
		}
	}
}

bool match_shapes(const struct world *world, const struct shapes *shapes, struct world *found,
                  struct error *error)
{
	const struct size room = box_size(world_bounds(world));

	world_reset(found, world->edge, room.rows, room.columns, error);
	for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);) {
		const struct source source = source_near(world, walk.span.row, shapes->reach);

		for (size_t i = 0; i < shapes->count; i++) {
			const struct shape *const shape = &shapes->items[i];
			const struct point first_cell = span_first_cell(shape->live.spans[0]);
			struct span corners =
				span_moved(walk.span, shift_between(first_cell, (struct point){0, 0}));

			if (shape->size.rows > room.rows || shape->size.columns > room.columns)
				continue; /* on a torus it would overlap itself */
			corners.bits = match(&source, shape, corners);
			if (corners.bits)
				add_copies(found, shape, corners, error);
		}
	}
	world_sort(found);
	return !failed(error);
}
