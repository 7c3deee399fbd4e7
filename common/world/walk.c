#include "walk.h"

#include "tree/tree_cells.h"
#include "tree/tree_edit.h"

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

static bool list_tree(const struct world *world, struct box box, struct cells *cells,
                      struct error *error)
{
	const struct tree *tree = &world->tree;
	struct measure measure = world->measure;
	struct tree part = {0};

	if (!box_holds(box, measure.box)) {
		tree_copy(&part, tree);
		tree_cut(&part, box, true);
		tree = &part;
		if (part.failed || !tree_measure(tree, &measure))
			fail_memory(error);
	}
	if (!failed(error) &&
	    (box.rows <= MAX_AREA / greater(box.columns, 1) ||
	     check_population(count_capped(measure.population), 0, error)) &&
	    !tree_to_cells(tree, cells))
		fail_memory(error);
	tree_reset(&part);
	return !failed(error);
}

struct walk walk_start(const struct world *world, struct box box, struct error *error)
{
	struct walk walk = {.box = box_overlap(box, world_bounds(world)), .error = error};
	const struct cells *const cells = world->is_tree ? &walk.listed : &world->cells;

	if (world->edge != EDGE_NONE) {
		walk.grid = &world->grid;
		walk.span = (struct span){walk.box.top, walk.box.left / 64 * 64 - 64, 0};
	} else if ((!world->is_tree || list_tree(world, walk.box, &walk.listed, error)) &&
	           cells->count) {
		walk.next = find_row(cells, walk.box.top);
		walk.end = find_row(cells, walk.box.top + walk.box.rows);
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
	cells_free(&walk->listed);
	return false;
}
