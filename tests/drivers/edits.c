/* Runs the operations of edit.h, and zoomed pictures, against a naive model on random worlds. */
#include "naive.h"
#include "world/edit.h"
#include "world/walk.h"

#include <stdio.h>
#include <stdlib.h>

/*
 * On the plane the model is a square with room to turn and move in, anywhere near a limit or not.
 */
enum { SIDE = 200, ROOM = 70 };

static struct naive some_world(enum edge edge, const struct naive *like, struct world *world)
{
	const bool plane = edge == EDGE_NONE;
	struct naive naive = soup(like    ? like->rows
	                          : plane ? SIDE
	                                  : 1 + below(40),
	                          like    ? like->columns
	                          : plane ? SIDE
	                                  : 1 + below(150),
	                          plane ? ROOM : 0, edge, RULE_CONWAY);
	const int rows = below(naive.rows + 1), columns = below(naive.columns + 1),
			  thinning = below(3) * below(50);
	struct error error = {0};

	for (int i = 0; i < naive.rows * naive.columns; i++)
		naive.cells[i] &= (i / naive.columns >= rows / 2 || i % naive.columns <= columns) &&
		                  i % naive.columns < naive.columns - (plane ? ROOM + rows / 5 : 0) &&
		                  !below(1 + thinning);
	if (plane) {
		naive.top = like ? like->top : (below(3) - 1) * (MAX_COORDINATE - 999) - below(SIDE);
		naive.left = like ? like->left : (below(3) - 1) * (MAX_COORDINATE - 999) - below(SIDE);
	}
	to_world(&naive, world);
	need(!plane || below(2) || world_to_tree(world, &error), error.text);
	return naive;
}

static struct naive blank(const struct naive *like, bool swapped)
{
	struct naive naive = soup(swapped ? like->columns : like->rows,
	                          swapped ? like->rows : like->columns, SIDE, like->edge, RULE_CONWAY);

	naive.top = like->top;
	naive.left = like->left;
	return naive;
}

/* The box of the live cells, or all of a bounded world, in the model's own coordinates. */
static struct box extent(const struct naive *naive)
{
	struct box box = {0};

	for (int i = 0; i < naive->rows * naive->columns; i++)
		if (naive->cells[i] || naive->edge != EDGE_NONE)
			box = box_union(box, (struct box){i / naive->columns, i % naive->columns, 1, 1});
	return box;
}

static struct box some_box(const struct naive *naive)
{
	return (struct box){naive->top + below(naive->rows) - 9,
	                    naive->left + below(naive->columns) - 9, 1 + below(naive->rows + 20),
	                    1 + below(naive->columns + 20)};
}

static bool inside(struct box box, int64_t row, int64_t column)
{
	return row >= box.top && row < box.top + box.rows && column >= box.left &&
	       column < box.left + box.columns;
}

static void check(struct naive expected, struct world *world, bool done, const char *what)
{
	need(done, what);
	need(world->edge == EDGE_NONE || world_bounds(world).rows == expected.rows, "the size");
	compare(&expected, world, what);
	free(expected.cells);
}

static void flip(const struct naive *naive, struct world *world, struct error *error)
{
	const unsigned flips = (unsigned)below(8);
	const bool swap = flips & FLIP_DIAGONAL;
	const struct box box = extent(naive);
	const struct naive result = blank(naive, swap);

	for (int r = 0; r < box.rows; r++) {
		for (int c = 0; c < box.columns; c++) {
			int64_t row = swap ? c : r, column = swap ? r : c;

			if (flips & FLIP_UP_DOWN)
				row = (swap ? box.columns : box.rows) - 1 - row;
			if (flips & FLIP_LEFT_RIGHT)
				column = (swap ? box.rows : box.columns) - 1 - column;
			*cell(&result, (int)(box.top + row), (int)(box.left + column)) =
				*cell(naive, (int)box.top + r, (int)box.left + c);
		}
	}
	check(result, world, world_flip(world, flips, error), "flip");
}

static void move(const struct naive *naive, struct world *world, struct error *error)
{
	const int reach = naive->edge == EDGE_DEAD ? 2 : ROOM, down = below(2 * reach) - reach,
			  right = below(2 * reach) - reach;
	struct naive result = blank(naive, false);
	const int64_t far = naive->edge == EDGE_NONE && below(2) ? -naive->top + below(1 << 30) : 0;
	bool lost = false;

	for (int i = 0; i < naive->rows * naive->columns; i++) {
		const int row = i / naive->columns + down, column = i % naive->columns + right;

		lost = lost || (naive->cells[i] && naive->edge == EDGE_DEAD &&
		                !inside(world_bounds(world), row, column));
		*cell(&result, (row + ROOM * naive->rows) % naive->rows,
		      (column + ROOM * naive->columns) % naive->columns) = naive->cells[i];
	}
	result.top += far;
	need(world_move(world, (struct point){down + far, right}, error) == !lost,
	     "a cell past a wall is an error");
	if (lost)
		free(result.cells);
	else
		check(result, world, true, "move");
}

static void cut(const struct naive *naive, struct world *world, struct error *error)
{
	const struct box box = some_box(naive);
	const bool keep = below(2);
	const struct naive result = blank(naive, false);

	for (int i = 0; i < naive->rows * naive->columns; i++)
		result.cells[i] = naive->cells[i] && keep == inside(box, naive->top + i / naive->columns,
		                                                    naive->left + i % naive->columns);
	check(result, world, world_cut(world, box, keep, error), "cut");
}

static void combine(const struct naive *naive, struct world *world, struct error *error)
{
	static const char tables[4][5] = {"0111", "0001", "0110", "0010"};
	const enum combination how = (enum combination)below(4);
	struct world other = {0};
	const struct naive result = some_world(naive->edge, naive, &other);

	if (other.edge != EDGE_NONE && below(2)) {
		struct world copy = {0};

		need(world_copy_to_plane(&copy, &other, error) && (below(2) || world_to_tree(&copy, error)),
		     error->text);
		world_swap_cells(&copy, &other);
		world_free(&copy);
	}
	const bool tree = naive->edge == EDGE_NONE && (world_tree(world) || world_tree(&other));

	for (int i = 0; i < naive->rows * naive->columns; i++)
		result.cells[i] = tables[how][2 * naive->cells[i] + result.cells[i]] == '1';
	check(result, world, world_combine(world, &other, how, error), "combine");
	need((world_tree(world) != NULL) == tree, "the form");
	world_free(&other);
}

static void draw(const struct naive *naive, struct world *world, struct error *error)
{
	const struct box view = some_box(naive);
	const int64_t zoom = 1 + below(3) * below(20);
	struct grid scratch = {0}, expected = {0};
	const struct grid *const picture = picture_of(world, view, zoom, &scratch, error);

	need(picture &&
	         grid_reset(&expected, (view.rows + zoom - 1) / zoom, (view.columns + zoom - 1) / zoom),
	     "memory");
	for (int i = 0; i < naive->rows * naive->columns; i++) {
		const int64_t row = naive->top + i / naive->columns,
					  column = naive->left + i % naive->columns;

		if (naive->cells[i] && inside(view, row, column))
			grid_add(&expected, (row - view.top) / zoom, (column - view.left) / zoom, 1);
	}
	need(picture->rows == expected.rows && picture->columns == expected.columns &&
	         memcmp(picture->words, expected.words,
	                (size_t)expected.rows * expected.stride * sizeof(uint64_t)) == 0,
	     "the picture");
	grid_free(&scratch);
	grid_free(&expected);
}

int main(void)
{
	static void (*const operations[])(const struct naive *, struct world *,
	                                  struct error *) = {flip, move, cut, combine, draw};
	struct world world = {0};

	for (int i = 0; i < 3000; i++) {
		const struct naive naive = some_world((enum edge)lesser(below(5), EDGE_NONE), NULL, &world);

		operations[i % 5](&naive, &world, &(struct error){0});
		free(naive.cells);
	}
	world_free(&world);
	printf("%ld comparisons agree\n", comparisons);
	return 0;
}
