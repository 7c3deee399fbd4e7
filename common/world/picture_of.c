#include "walk.h"

#include <stdlib.h>

struct canvas {
	struct grid *dots;
	struct box view;
	int64_t zoom;
	struct measure_cache measures; /* only for a tree */
};

static void draw_span(const struct canvas *canvas, struct span span)
{
	const int64_t zoom = canvas->zoom;
	const int64_t row = span.row - canvas->view.top, left = span.column - canvas->view.left;
	uint64_t bits = span_within(span, canvas->view);

	if (zoom == 1 && bits) {
		grid_add(canvas->dots, row, left, bits);
		return;
	}
	/* Light the dot of the first live cell, and skip the other cells of that dot. */
	while (bits) {
		const int64_t column = left + lowest_bit(bits), rest_of_dot = zoom - column % zoom;

		grid_add(canvas->dots, row / zoom, column / zoom, 1);
		bits &= ~low_bits(lowest_bit(bits) + lesser(rest_of_dot, 64));
	}
}

/* The dots that show a box of cells, which is not empty and lies in the view. */
static struct box dots_of(const struct canvas *canvas, struct box cells)
{
	const int64_t zoom = canvas->zoom;
	const int64_t top = cells.top - canvas->view.top, left = cells.left - canvas->view.left;

	return (struct box){top / zoom, left / zoom, zoomed(top + cells.rows, zoom) - top / zoom,
	                    zoomed(left + cells.columns, zoom) - left / zoom};
}

/* Whether these are at most 2x2 dots, and all lit. More dots are not worth checking. */
static bool already_lit(const struct canvas *canvas, struct box dots)
{
	if (dots.rows > 2 || dots.columns > 2)
		return false;
	for (int64_t row = dots.top; row < dots.top + dots.rows; row++)
		for (int64_t column = dots.left; column < dots.left + dots.columns; column++)
			if (!grid_get(canvas->dots, row, column))
				return false;
	return true;
}

/*
 * Draws a square of a tree without visiting all its cells, by looking at their bounding box. If
 * that lies within one dot, the dot is lit. If it covers only lit dots, there is nothing to do.
 * Otherwise we draw the four quarters.
 *
 * The second test matters along the border between two dots, which any number of squares may cross.
 * A bounding box has a live cell on each of its sides, so the first such square lights both dots.
 */
static void draw_square(const struct canvas *canvas, int level, square whole, struct point corner)
{
	const struct tree *const tree = canvas->measures.tree;
	const struct box box = box_moved(measure_square(&canvas->measures, level, whole)->box, corner);
	const struct box in_view = box_overlap(box, canvas->view);

	if (!in_view.rows)
		return;
	const struct box dots = dots_of(canvas, in_view);

	if (already_lit(canvas, dots))
		return;
	if (dots.rows == 1 && dots.columns == 1 && box_holds(canvas->view, box)) {
		grid_add(canvas->dots, dots.top, dots.left, 1);
	} else if (level == LEAF_LEVEL) {
		for (int row = 0; row < LEAF_SIDE; row++)
			draw_span(canvas, (struct span){corner.row + row, corner.column,
			                                leaf_row(tree_leaf(tree, whole), row)});
	} else {
		square quarters[4];

		tree_split(tree, level, whole, quarters);
		for (int i = 0; i < 4; i++)
			draw_square(canvas, level - 1, quarters[i], quarter_corner(corner, level, i));
	}
}

static void draw_tree(struct canvas *canvas, const struct tree *tree, struct error *error)
{
	if (measure_cache_start(&canvas->measures, tree))
		draw_square(canvas, tree->level, tree->root, box_corner(tree_bounds(tree)));
	else
		fail_memory(error);
	free(canvas->measures.known);
}

const struct grid *picture_of(const struct world *world, struct box view, int64_t zoom,
                              struct grid *scratch, struct error *error)
{
	const struct box bounds = world_bounds(world);
	const bool whole_world = box_holds(view, bounds) && box_holds(bounds, view);
	struct canvas canvas = {.dots = scratch, .view = view, .zoom = zoom};

	if (world->edge != EDGE_NONE && whole_world && zoom == 1)
		return &world->grid;
	if (!grid_reset(scratch, zoomed(view.rows, zoom), zoomed(view.columns, zoom)))
		fail_memory(error);
	else if (world->is_tree)
		draw_tree(&canvas, &world->tree, error);
	else
		for (struct walk walk = walk_start(world, view, error); walk_next(&walk);)
			draw_span(&canvas, walk.span);
	return failed(error) ? NULL : scratch;
}
