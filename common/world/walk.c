#include "walk.h"

#include "tree/tree.h"

/* The first span in this row or below it. */
static const struct span *find_row(const struct cells *cells, int64_t row)
{
	return cells->spans + cells_search(cells, (struct point){row, INT64_MIN});
}

/* Lists the cells of a tree that lie in the box. */
static bool list_tree(const struct world *world, struct box box, struct cells *cells,
                      struct error *error)
{
	/* A box that a bounded world could fill may hold more cells than the limit on lists. */
	const bool fits_a_grid = box.rows <= MAX_AREA / greater(box.columns, 1);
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
	if (!failed(error) && !fits_a_grid)
		check_population(count_capped(measure.population), 0, error);
	if (!failed(error) && !tree_to_cells(tree, cells))
		fail_memory(error);
	tree_reset(&part);
	return !failed(error);
}

/* The column at which the grid's word for the box's left side starts. */
static int64_t first_column(const struct walk *walk)
{
	return walk->box.left / 64 * 64;
}

struct walk walk_start(const struct world *world, struct box box, struct error *error)
{
	struct walk walk = {.box = box_overlap(box, world_bounds(world)), .error = error};
	const struct cells *const cells = world->is_tree ? &walk.listed : &world->cells;

	if (world->edge != EDGE_NONE) {
		walk.grid = &world->grid;
		walk.span = (struct span){walk.box.top, first_column(&walk) - 64, 0}; /* a word early */
		return walk;
	}
	if (world->is_tree && !list_tree(world, walk.box, &walk.listed, error))
		return walk;
	if (cells->count > 0) {
		walk.next = find_row(cells, walk.box.top);
		walk.end = find_row(cells, walk.box.top + walk.box.rows);
	}
	return walk;
}

/* Moves to the grid's next word that overlaps the box. False after the last. */
static bool next_word(struct walk *walk)
{
	struct span *const span = &walk->span;

	span->column += 64;
	if (span->column >= walk->box.left + walk->box.columns)
		*span = (struct span){span->row + 1, first_column(walk), 0};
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
	while (!failed(walk->error) && (walk->grid ? next_word(walk) : next_listed(walk))) {
		if (walk->span.bits)
			walk->span.bits = span_within(walk->span, walk->box);
		if (walk->span.bits)
			return true;
	}
	cells_free(&walk->listed);
	return false;
}
