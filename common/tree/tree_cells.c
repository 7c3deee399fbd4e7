/* Both ways go through the squares of one level at a time, kept in reading order. */
#include "tree_cells.h"

#include "base/array.h"

enum { SIDE = 16 }; /* of a leaf */

/* A square, at a place that is counted in squares of its level. */
struct block {
	int64_t row, column;
	square cells;
};

struct blocks {
	struct block *blocks;
	size_t count, capacity;
};

static bool add_block(struct blocks *list, struct block block)
{
	if (!block.cells)
		return true;
	if (!RESERVE(list->blocks, list->capacity, list->count + 1))
		return false;
	list->blocks[list->count++] = block;
	return true;
}

/* Merges the 16 rows of a band from left to right. Each has the spans from `next` to `end`. */
static bool make_leaves(struct tree *tree, int64_t band, const struct span *next[SIDE],
                        const struct span *const end[SIDE], struct blocks *list)
{
	for (;;) {
		uint64_t leaves[64 / SIDE][LEAF_WORDS] = {{0}};
		int64_t column = INT64_MAX;

		for (int row = 0; row < SIDE; row++)
			if (next[row] != end[row])
				column = lesser(column, next[row]->column);
		if (column == INT64_MAX)
			return true;
		for (int row = 0; row < SIDE; row++) {
			if (next[row] == end[row] || next[row]->column != column)
				continue;
			for (int i = 0; i < 64 / SIDE; i++)
				leaves[i][row / 4] |= (next[row]->bits >> SIDE * i & 0xffff) << SIDE * (row % 4);
			next[row]++;
		}
		for (int i = 0; i < 64 / SIDE; i++)
			if (!add_block(list, (struct block){band, column / SIDE + i,
			                                    tree_add_leaf(tree, leaves[i],
			                                                  pool_hash(leaves[i], LEAF_WORDS))}))
				return false;
	}
}

/* Joins the blocks four by four into those of the next level. */
static bool make_parents(struct tree *tree, int level, const struct blocks *list,
                         struct blocks *parents)
{
	const struct block *const blocks = list->blocks;

	parents->count = 0;
	for (size_t at = 0; at < list->count;) {
		const int64_t row = floor_divide(blocks[at].row, 2);
		size_t next[2], end[2];

		for (int half = 0; half < 2; half++) {
			for (next[half] = at; at < list->count && blocks[at].row == 2 * row + half;)
				at++;
			end[half] = at;
		}
		while (next[0] < end[0] || next[1] < end[1]) {
			const int64_t column =
				floor_divide(lesser(next[0] < end[0] ? blocks[next[0]].column : INT64_MAX,
			                        next[1] < end[1] ? blocks[next[1]].column : INT64_MAX),
			                 2);
			square quarters[4] = {0};

			for (int i = 0; i < 4; i++)
				if (next[i / 2] < end[i / 2] && blocks[next[i / 2]].column == 2 * column + i % 2)
					quarters[i] = blocks[next[i / 2]++].cells;
			if (!add_block(parents, (struct block){row, column, tree_join(tree, level, quarters)}))
				return false;
		}
	}
	return true;
}

/* Whether the blocks are those that touch the origin. If so, they are the root's quarters. */
static bool are_quarters(const struct blocks *list, square quarters[4])
{
	memset(quarters, 0, 4 * sizeof *quarters);
	for (size_t i = 0; i < list->count; i++) {
		const struct block block = list->blocks[i];

		if (block.row < -1 || block.row > 0 || block.column < -1 || block.column > 0)
			return false;
		quarters[3 + 2 * block.row + block.column] = block.cells;
	}
	return true;
}

bool tree_from_cells(struct tree *tree, const struct cells *cells)
{
	struct blocks lists[2] = {{0}};
	square quarters[4];
	int level = LEAF_LEVEL;

	for (size_t at = 0; at < cells->count && !tree->failed;) {
		const int64_t band = floor_divide(cells->spans[at].row - 1, SIDE);
		const struct span *next[SIDE], *end[SIDE];

		for (int row = 0; row < SIDE; row++) {
			for (next[row] = cells->spans + at;
			     at < cells->count && cells->spans[at].row == band * SIDE + row + 1;)
				at++;
			end[row] = cells->spans + at;
		}
		tree->failed |= !make_leaves(tree, band, next, end, &lists[level % 2]);
	}
	for (; !are_quarters(&lists[level % 2], quarters) && !tree->failed; level++)
		tree->failed |= !make_parents(tree, level + 1, &lists[level % 2], &lists[(level + 1) % 2]);
	free(lists[0].blocks);
	free(lists[1].blocks);
	tree->root = tree_join(tree, level + 1, quarters);
	tree->level = level + 1;
	tree_trim(tree);
	return !tree->failed;
}

/* Lists the blocks from `first` on, which lie side by side. Here their places are in cells. */
static bool list_band(const struct tree *tree, int level, struct blocks *stack, size_t first,
                      struct cells *cells)
{
	const size_t end = stack->count;
	const int64_t half = INT64_C(1) << (level - 1);
	bool listed = true;

	for (int row = 0; level == LEAF_LEVEL && row < SIDE; row++) {
		for (size_t i = first; i < end; i++) {
			const struct block leaf = stack->blocks[i];
			const uint64_t bits = leaf_row(tree_leaf(tree, leaf.cells), row);

			if (bits && !cells_add(cells, (struct span){leaf.row + row, leaf.column, bits}))
				return false;
		}
	}
	for (int lower = 0; level > LEAF_LEVEL && lower < 2 && listed && first < end; lower++) {
		for (size_t i = first; i < end && listed; i++) {
			const struct block block = stack->blocks[i];
			square quarters[4];

			tree_split(tree, level, block.cells, quarters);
			for (int right = 0; right < 2 && listed; right++)
				listed = add_block(stack, (struct block){block.row + lower * half,
				                                         block.column + right * half,
				                                         quarters[2 * lower + right]});
		}
		listed = listed && list_band(tree, level - 1, stack, end, cells);
		stack->count = end;
	}
	return listed;
}

bool tree_to_cells(const struct tree *tree, struct cells *cells)
{
	const struct box room = tree_bounds(tree);
	struct blocks stack = {0};

	cells->count = 0;
	const bool listed = add_block(&stack, (struct block){room.top, room.left, tree->root}) &&
	                    list_band(tree, tree->level, &stack, 0, cells);

	free(stack.blocks);
	return listed;
}
