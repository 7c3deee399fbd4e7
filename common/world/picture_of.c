#include "picture_of.h"

#include "walk.h"

#include <stdlib.h>

struct canvas {
	struct grid *grid;
	struct box view;
	int64_t zoom;
	struct survey survey;
};

static void draw_span(const struct canvas *canvas, struct span span)
{
	const int64_t zoom = canvas->zoom, row = span.row - canvas->view.top,
				  left = span.column - canvas->view.left;
	uint64_t bits = span_within(span, canvas->view);

	if (zoom == 1 && bits)
		grid_add(canvas->grid, row, left, bits);
	while (zoom > 1 && bits) {
		const int64_t column = left + lowest_bit(bits);

		grid_add(canvas->grid, row / zoom, column / zoom, 1);
		bits &= ~low_bits(lowest_bit(bits) + lesser(zoom - column % zoom, 64));
	}
}

/*
 * A square is entered only while its cells' box covers a dot that is still dark. The box has a cell
 * on each side, so that soon ends, even along the border between two dots.
 */
static void draw_square(const struct canvas *canvas, int level, square whole, int64_t top,
                        int64_t left)
{
	const struct box view = canvas->view;
	const int64_t zoom = canvas->zoom, half = INT64_C(1) << (level - 1);
	struct box box = survey_square(&canvas->survey, level, whole)->box;
	square quarters[4];

	box.top += top;
	box.left += left;
	const struct box seen = box_overlap(box, view);
	const int64_t rows[2] = {(seen.top - view.top) / zoom,
	                         (seen.top + seen.rows - 1 - view.top) / zoom};
	const int64_t columns[2] = {(seen.left - view.left) / zoom,
	                            (seen.left + seen.columns - 1 - view.left) / zoom};
	bool dark = rows[1] - rows[0] > 1 || columns[1] - columns[0] > 1;

	for (int i = 0; i < 4 && seen.rows; i++)
		dark = dark || !grid_get(canvas->grid, rows[i / 2], columns[i % 2]);
	if (!seen.rows || !dark)
		return;
	if (rows[0] == rows[1] && columns[0] == columns[1] && box_holds(view, box)) {
		grid_add(canvas->grid, rows[0], columns[0], 1);
	} else if (level == LEAF_LEVEL) {
		for (int row = 0; row < 16; row++)
			draw_span(canvas, (struct span){top + row, left,
			                                leaf_row(tree_leaf(canvas->survey.tree, whole), row)});
	} else {
		tree_split(canvas->survey.tree, level, whole, quarters);
		for (int i = 0; i < 4; i++)
			draw_square(canvas, level - 1, quarters[i], top + i / 2 * half, left + i % 2 * half);
	}
}

const struct grid *picture_of(const struct world *world, struct box view, int64_t zoom,
                              struct grid *scratch, struct error *error)
{
	const struct box room = world_bounds(world);
	const struct tree *const tree = &world->tree;
	struct canvas canvas = {scratch, view, .zoom = zoom};

	if (world->edge != EDGE_NONE && zoom == 1 && box_holds(view, room) && box_holds(room, view))
		return &world->grid;
	if (!grid_reset(scratch, zoomed(view.rows, zoom), zoomed(view.columns, zoom)) ||
	    (world->is_tree && !survey_start(&canvas.survey, tree)))
		fail_memory(error);
	else if (world->is_tree)
		draw_square(&canvas, tree->level, tree->root, tree_bounds(tree).top,
		            tree_bounds(tree).left);
	else
		for (struct walk walk = walk_start(world, view, error); walk_next(&walk);)
			draw_span(&canvas, walk.span);
	free(canvas.survey.known);
	return failed(error) ? NULL : scratch;
}
