/* Runs world_find against its definition, tried cell by cell, on random grids, lists and trees. */
#include "../../cmd/life-edit/find.h"
#include "naive.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_CELLS = 6, MOST_PATTERNS = 3 };

struct pattern {
	int count;
	struct spot {
		int row, column;
	} cells[MOST_CELLS];
};

/* A few cells close together. Sometimes one is far off, so that the search must reach further. */
static struct pattern some_pattern(void)
{
	struct pattern pattern = {0};
	const int side = 1 + below(4);

	for (int i = 0; i < side * side && pattern.count < MOST_CELLS - 1; i++)
		if (below(2))
			pattern.cells[pattern.count++] = (struct spot){i / side, i % side};
	if (!below(4))
		pattern.cells[pattern.count++] = (struct spot){below(90), 5 + below(90)};
	return pattern;
}

/* The pattern mirrored or not, turned way % 4 times, and moved so that its first cell is here. */
static struct pattern placed(struct pattern pattern, int way, struct spot at)
{
	const struct spot first = pattern.cells[0];

	for (int i = 0; i < pattern.count; i++) {
		struct spot spot = {pattern.cells[i].row - first.row,
		                    pattern.cells[i].column - first.column};

		if (way >= 4)
			spot.row = -spot.row;
		for (int turn = 0; turn < way % 4; turn++)
			spot = (struct spot){spot.column, -spot.row};
		pattern.cells[i] = (struct spot){at.row + spot.row, at.column + spot.column};
	}
	return pattern;
}

/* The model's cell, wrapped on a torus. NULL beyond a wall. */
static unsigned char *cell_at(const struct naive *naive, struct spot spot)
{
	if (naive->edge == EDGE_WRAP)
		return cell(naive, (spot.row + 999 * naive->rows) % naive->rows,
		            (spot.column + 999 * naive->columns) % naive->columns);
	if (spot.row < 0 || spot.row >= naive->rows || spot.column < 0 || spot.column >= naive->columns)
		return NULL;
	return cell(naive, spot.row, spot.column);
}

static void stamp(const struct naive *naive, const struct pattern *copy)
{
	for (int i = 0; i < copy->count; i++) {
		unsigned char *const target = cell_at(naive, copy->cells[i]);

		if (target)
			*target = 1;
	}
}

static bool is_own_cell(const struct naive *naive, const struct pattern *copy,
                        const unsigned char *target)
{
	for (int i = 0; i < copy->count; i++)
		if (cell_at(naive, copy->cells[i]) == target)
			return true;
	return false;
}

/* It fits in the world, its cells live, and all others that touch them are dead. */
static bool is_copy(const struct naive *naive, const struct pattern *copy)
{
	for (int i = 0; i < copy->count; i++) {
		const struct spot spot = copy->cells[i];
		const unsigned char *const own = cell_at(naive, spot);

		if (!own || !*own)
			return false;
		for (int j = 0; j < i; j++)
			if (abs(copy->cells[j].row - spot.row) >= naive->rows ||
			    abs(copy->cells[j].column - spot.column) >= naive->columns)
				return false;
		for (int j = 0; j < 9; j++) {
			const unsigned char *const near =
				cell_at(naive, (struct spot){spot.row + j / 3 - 1, spot.column + j % 3 - 1});

			if (near && *near && !is_own_cell(naive, copy, near))
				return false;
		}
	}
	return true;
}

static struct naive empty_model(int rows, int columns, enum edge edge)
{
	return soup(rows, columns, rows, edge, RULE_CONWAY);
}

/* Copies at random places and on a lattice, whose squares repeat in a tree; and stray cells. */
static struct naive some_model(enum edge edge, const struct pattern *patterns, int count)
{
	const int most = below(3) ? 300 : 6;
	struct naive naive = empty_model(1 + below(most), 1 + below(most), edge);
	const int area = naive.rows * naive.columns, pitch = 16 << below(3);
	const struct spot start = {below(pitch), below(pitch)};

	for (int n = below(2 + area / 300); n > 0; n--) {
		const struct spot at = {below(naive.rows), below(naive.columns)};
		const struct pattern copy = placed(patterns[below(count)], below(2) * 4 + n % 4, at);

		stamp(&naive, &copy);
	}
	if (below(2)) {
		for (int row = start.row; row < naive.rows; row += pitch) {
			for (int column = start.column; column < naive.columns; column += pitch) {
				const struct pattern copy = placed(patterns[0], 0, (struct spot){row, column});

				stamp(&naive, &copy);
			}
		}
	}
	for (int n = below(2) * below(2 + area / 20); n > 0; n--)
		naive.cells[below(area)] = 1;
	if (edge == EDGE_NONE) {
		naive.top = (below(3) - 1) * (MAX_COORDINATE - 999) - below(naive.rows);
		naive.left = (below(3) - 1) * (MAX_COORDINATE - 999) - below(naive.columns);
	}
	return naive;
}

/* Returns the number of copies, and stamps them into `expected`. */
static long find_naively(const struct naive *naive, const struct pattern *pattern,
                         const struct naive *expected)
{
	long copies = 0;

	for (int i = 0; i < naive->rows * naive->columns && pattern->count > 0; i++) {
		for (int way = 0; way < 8 && naive->cells[i]; way++) {
			const struct pattern copy =
				placed(*pattern, way, (struct spot){i / naive->columns, i % naive->columns});

			if (is_copy(naive, &copy)) {
				stamp(expected, &copy);
				copies++;
			}
		}
	}
	return copies;
}

static void add_shapes(struct shapes *shapes, const struct pattern *pattern)
{
	struct world world = {.edge = EDGE_NONE};
	struct error error = {0};

	for (int i = 0; i < pattern->count; i++)
		world_add(&world, (struct span){pattern->cells[i].row - 7, pattern->cells[i].column - 2, 1},
		          &error);
	world_sort(&world);
	need((below(2) || world_to_tree(&world, &error)) && shapes_add(shapes, &world, &error),
	     error.text);
	world_free(&world);
}

/* Returns the number of copies. */
static long try_once(enum edge edge, bool as_tree)
{
	const int count = 1 + below(MOST_PATTERNS);
	struct pattern patterns[MOST_PATTERNS] = {{0}};
	struct shapes shapes = {0};
	struct world world = {0};
	struct error error = {0};
	long copies = 0;

	for (int i = 0; i < count; i++) {
		patterns[i] = some_pattern();
		add_shapes(&shapes, &patterns[i]);
	}
	const struct naive naive = some_model(edge, patterns, count);
	struct naive expected = empty_model(naive.rows, naive.columns, edge);

	expected.top = naive.top;
	expected.left = naive.left;
	for (int i = 0; i < count; i++)
		copies += find_naively(&naive, &patterns[i], &expected);

	to_world(&naive, &world);
	need((!as_tree || world_to_tree(&world, &error)) && world_find(&world, &shapes, &error),
	     error.text);
	need((world_tree(&world) != NULL) == as_tree && world.edge == edge, "the form");
	compare(&expected, &world, as_tree ? "find in a tree" : "find");

	free(naive.cells);
	free(expected.cells);
	shapes_free(&shapes);
	world_free(&world);
	return copies;
}

int main(void)
{
	long copies = 0;

	for (int i = 0; i < 400; i++) {
		copies += try_once(EDGE_DEAD, false);
		copies += try_once(EDGE_WRAP, false);
		copies += try_once(EDGE_NONE, false);
		copies += try_once(EDGE_NONE, true);
	}
	need(copies > 10 * comparisons, "the worlds have copies to find");
	printf("%ld comparisons agree\n", comparisons);
	return 0;
}
