#include "walk.h"

/* The first span in this row or below it. */
static const struct span *find_row(const struct cells *cells, int64_t row)
{
	size_t first = 0;

	for (size_t end = cells->count; first < end;) {
		const size_t middle = first + (end - first) / 2;

		if (cells->spans[middle].row < row)
			first = middle + 1;
		else
			end = middle;
	}
	return cells->spans + first;
}

struct walk walk_start(const struct world *world, struct box box, struct error *error)
{
	struct walk walk = {.box = box_overlap(box, world_room(world)), .error = error};

	if (world->edge != EDGE_NONE) {
		walk.grid = &world->grid;
		walk.span = (struct span){walk.box.top, walk.box.left / 64 * 64 - 64, 0};
	} else if (world->cells.count) {
		walk.next = find_row(&world->cells, walk.box.top);
		walk.end = find_row(&world->cells, walk.box.top + walk.box.rows);
	}
	return walk;
}

static bool next_word(struct walk *walk)
{
	struct span *const span = &walk->span;

	span->column += 64;
	if (span->column >= walk->box.left + walk->box.columns)
		*span = (struct span){span->row + 1, walk->box.left / 64 * 64, 0};
	if (span->row >= walk->box.top + walk->box.rows)
		return false;
	span->bits = grid_row(walk->grid, span->row)[span->column / 64];
	return true;
}

static bool next_listed(struct walk *walk)
{
	if (walk->next == walk->end)
		return false;
	walk->span = *walk->next++;
	return true;
}

bool walk_next(struct walk *walk)
{
	while (!failed(walk->error) && (walk->grid ? next_word(walk) : next_listed(walk)))
		if (walk->span.bits && (walk->span.bits = span_within(walk->span, walk->box)))
			return true;
	return false;
}
