/*
 * A list is in reading order, and a tree is not. Both conversions avoid sorting by working on
 * bands: the squares of one level that lie side by side, from left to right.
 */
#include "tree.h"

#include "base/array.h"

enum { LEAVES_IN_SPAN = 64 / LEAF_SIDE };

/* A square that is not empty, and where it lies. */
struct placed {
	struct point at;
	square cells;
};

struct squares {
	struct placed *items;
	size_t count, capacity;
};

/* Adds a square unless it is empty. False if memory runs out. */
static bool add_square(struct squares *list, struct point at, square cells)
{
	if (!cells)
		return true;
	if (!RESERVE(list->items, list->capacity, list->count + 1))
		return false;
	list->items[list->count++] = (struct placed){at, cells};
	return true;
}

/*
 * From a list to a tree, we work upward. First the cells become leaves, then those are joined four
 * by four, and so on until only the four squares around the origin are left. The squares of a level
 * are kept in reading order, and their places are counted in squares of that level.
 */

/* The part of an array that has not been used yet. */
struct range {
	size_t next, end;
};

/* The least column at which one of the rows has a span left, or INT64_MAX. */
static int64_t next_column(const struct span *spans, const struct range rows[LEAF_SIDE])
{
	int64_t column = INT64_MAX;

	for (int row = 0; row < LEAF_SIDE; row++)
		if (rows[row].next < rows[row].end)
			column = lesser(column, spans[rows[row].next].column);
	return column;
}

/* Makes the leaves of one band from its 16 rows of spans, 64 columns at a time. */
static bool make_band(struct tree *tree, int64_t band, const struct span *spans,
                      struct range rows[LEAF_SIDE], struct squares *leaves)
{
	for (int64_t column; (column = next_column(spans, rows)) != INT64_MAX;) {
		uint64_t keys[LEAVES_IN_SPAN][LEAF_WORDS] = {{0}};

		for (int row = 0; row < LEAF_SIDE; row++) {
			if (rows[row].next == rows[row].end || spans[rows[row].next].column != column)
				continue;
			const uint64_t bits = spans[rows[row].next++].bits;

			for (int i = 0; i < LEAVES_IN_SPAN; i++)
				leaf_add_row(keys[i], row, bits >> LEAF_SIDE * i & 0xffff);
		}
		for (int i = 0; i < LEAVES_IN_SPAN; i++) {
			const square leaf = tree_add_leaf(tree, keys[i], pool_hash(keys[i], LEAF_WORDS));

			if (!add_square(leaves, (struct point){band, column / LEAF_SIDE + i}, leaf))
				return false;
		}
	}
	return true;
}

/* Band 0 is rows 1 to 16, because of where the root lies (see tree.h). */
static bool make_leaves(struct tree *tree, const struct cells *cells, struct squares *leaves)
{
	for (size_t at = 0; at < cells->count;) {
		const int64_t band = floor_divide(cells->spans[at].row - 1, LEAF_SIDE);
		struct range rows[LEAF_SIDE];

		for (int row = 0; row < LEAF_SIDE; row++) {
			rows[row].next = at;
			while (at < cells->count && cells->spans[at].row == 1 + band * LEAF_SIDE + row)
				at++;
			rows[row].end = at;
		}
		if (!make_band(tree, band, cells->spans, rows, leaves) || tree->failed)
			return false;
	}
	return true;
}

/* The column of the next square in a band, or INT64_MAX if none is left. */
static int64_t peek_column(const struct squares *list, struct range band)
{
	return band.next < band.end ? list->items[band.next].at.column : INT64_MAX;
}

/* Joins an upper and a lower band of children into the band `row` of parents, of this level. */
static bool join_bands(struct tree *tree, int level, int64_t row, const struct squares *children,
                       struct range bands[2], struct squares *parents)
{
	for (;;) {
		const int64_t first =
			lesser(peek_column(children, bands[0]), peek_column(children, bands[1]));
		const int64_t column = floor_divide(first, 2);
		square quarters[4] = {0};

		if (first == INT64_MAX)
			return true;
		for (int i = 0; i < 4; i++)
			if (peek_column(children, bands[i / 2]) == 2 * column + i % 2)
				quarters[i] = children->items[bands[i / 2].next++].cells;
		if (!add_square(parents, (struct point){row, column}, tree_join(tree, level, quarters)))
			return false;
	}
}

static bool make_parents(struct tree *tree, int level, const struct squares *children,
                         struct squares *parents)
{
	parents->count = 0;
	for (size_t at = 0; at < children->count;) {
		const int64_t row = floor_divide(children->items[at].at.row, 2);
		struct range bands[2];

		for (int i = 0; i < 2; i++) {
			bands[i].next = at;
			while (at < children->count && children->items[at].at.row == 2 * row + i)
				at++;
			bands[i].end = at;
		}
		if (!join_bands(tree, level, row, children, bands, parents))
			return false;
	}
	return true;
}

/* Whether all the squares touch the origin. If they do, they are the root's quarters. */
static bool find_quarters(const struct squares *list, square quarters[4])
{
	memset(quarters, 0, 4 * sizeof *quarters);
	for (size_t i = 0; i < list->count; i++) {
		const int64_t row = list->items[i].at.row + 1, column = list->items[i].at.column + 1;

		if (lesser(row, column) < 0 || greater(row, column) > 1)
			return false;
		quarters[2 * row + column] = list->items[i].cells;
	}
	return true;
}

bool tree_from_cells(struct tree *tree, const struct cells *cells)
{
	struct squares squares = {0}, spare = {0};
	square quarters[4];
	int level = LEAF_LEVEL; /* of `squares` */

	tree->failed |= !make_leaves(tree, cells, &squares);
	while (!find_quarters(&squares, quarters) && !tree->failed) {
		const struct squares children = squares;

		squares = spare;
		tree->failed |= !make_parents(tree, ++level, &children, &squares);
		spare = children;
	}
	free(squares.items);
	free(spare.items);
	tree->root = tree_join(tree, level + 1, quarters);
	tree->level = level + 1;
	tree_trim(tree);
	return !tree->failed;
}

/*
 * From a tree to a list, we work downward. To list a band, list the band of its upper quarters, and
 * then that of its lower ones. The bands in progress lie on one stack, and here the place of a
 * square is that of its top left cell.
 */

static bool list_leaves(const struct tree *tree, const struct placed *leaves, size_t count,
                        struct cells *cells)
{
	for (int row = 0; row < LEAF_SIDE; row++) {
		for (size_t i = 0; i < count; i++) {
			const struct point at = leaves[i].at;
			const uint64_t bits = leaf_row(tree_leaf(tree, leaves[i].cells), row);

			if (bits && !cells_add(cells, (struct span){at.row + row, at.column, bits}))
				return false;
		}
	}
	return true;
}

/* Lists the band that is on top of the stack, from the index `first` on. */
static bool list_band(const struct tree *tree, int level, struct squares *stack, size_t first,
                      struct cells *cells)
{
	const size_t end = stack->count;

	if (first == end)
		return true;
	if (level == LEAF_LEVEL)
		return list_leaves(tree, stack->items + first, end - first, cells);
	for (int left = 0; left < 4; left += 2) { /* quarters 0 and 1, and then 2 and 3 */
		for (size_t i = first; i < end; i++) {
			const struct placed parent = stack->items[i];
			square quarters[4];

			tree_split(tree, level, parent.cells, quarters);
			for (int j = left; j < left + 2; j++)
				if (!add_square(stack, quarter_corner(parent.at, level, j), quarters[j]))
					return false;
		}
		if (!list_band(tree, level - 1, stack, end, cells))
			return false;
		stack->count = end;
	}
	return true;
}

bool tree_to_cells(const struct tree *tree, struct cells *cells)
{
	struct squares stack = {0};

	cells->count = 0;
	const bool listed = add_square(&stack, box_corner(tree_bounds(tree)), tree->root) &&
	                    list_band(tree, tree->level, &stack, 0, cells);

	free(stack.items);
	return listed;
}
