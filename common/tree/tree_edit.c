#include "tree_edit.h"

#include "base/memo.h"

struct editor {
	struct tree *tree;
	struct memo done;
	unsigned flips;
	enum combination how;
};

static square remember(struct editor *editor, square a, square b, square result)
{
	editor->tree->failed |= !memo_put(&editor->done, a, b, result);
	return result;
}

/* Whether there is no more to do: the result is known, or is of no use after a failure. */
static bool recall(const struct editor *editor, square a, square b, square *result)
{
	*result = 0;
	return editor->tree->failed || memo_get(&editor->done, a, b, result);
}

/* Where item i of a square, in reading order, goes. */
static int flipped(int i, int side, unsigned flips)
{
	const struct point cell =
		flip_point((struct point){i / side, i % side}, (struct size){side, side}, flips);

	return (int)(side * cell.row + cell.column);
}

static square flip(struct editor *editor, int level, square whole)
{
	square result = 0, quarters[4], moved[4];

	if (level == BITS_LEVEL)
		for (; whole; whole &= whole - 1)
			result |= UINT64_C(1) << flipped(lowest_bit(whole), 8, editor->flips);
	if (!whole || recall(editor, whole, 0, &result))
		return result;
	tree_split(editor->tree, level, whole, quarters);
	for (int i = 0; i < 4; i++)
		moved[flipped(i, 2, editor->flips)] = flip(editor, level - 1, quarters[i]);
	return remember(editor, whole, 0, tree_join(editor->tree, level, moved));
}

void tree_flip(struct tree *tree, unsigned flips)
{
	struct editor editor = {tree, .flips = flips};

	tree->root = flip(&editor, tree->level, tree->root);
	memo_free(&editor.done);
}

/*
 * The square of this level that lies `top` and `left` cells into one of twice its side. All squares
 * of a level are cut at the same place, so the larger square alone decides the result.
 */
static square window(struct editor *editor, int level, square around, int64_t top, int64_t left)
{
	struct tree *const tree = editor->tree;
	const int64_t half = INT64_C(1) << (level - 1);
	square result = 0, parts[4][4], quarters[4];

	if (!around || recall(editor, around, 0, &result))
		return result;
	if (level == BITS_LEVEL) {
		for (int row = 0; row < 8; row++)
			result |= (leaf_row(tree_leaf(tree, around), (int)top + row) >> left & 0xff) << 8 * row;
		return result;
	}
	tree_split_twice(tree, level + 1, around, parts);
	for (int i = 0; i < 4; i++) {
		const square inner =
			tree_join_at(tree, level, parts, (top >= half) + i / 2, (left >= half) + i % 2);

		quarters[i] = window(editor, level - 1, inner, top % half, left % half);
	}
	return remember(editor, around, 0, tree_join(tree, level, quarters));
}

void tree_move(struct tree *tree, int64_t down, int64_t right, struct box target)
{
	struct editor editor = {.tree = tree};
	square quarters[4] = {0};

	while (!box_holds(tree_bounds(tree), target) && !tree->failed)
		tree_grow(tree);
	const int64_t side = tree_bounds(tree).rows;

	quarters[2 * (down > 0) + (right > 0)] = tree->root;
	tree->root = window(&editor, tree->level, tree_join(tree, tree->level + 1, quarters),
	                    (down > 0) * side - down, (right > 0) * side - right);
	memo_free(&editor.done);
}

static square combine(struct editor *editor, int level, square a, square b)
{
	square result, these[4], those[4];

	/* If one is empty or they are equal, the result is one of them or empty, as for bits. */
	if (level == BITS_LEVEL || !a || !b || a == b)
		return combine_bits(a, b, editor->how);
	if (recall(editor, a, b, &result))
		return result;
	tree_split(editor->tree, level, a, these);
	tree_split(editor->tree, level, b, those);
	for (int i = 0; i < 4; i++)
		these[i] = combine(editor, level - 1, these[i], those[i]);
	return remember(editor, a, b, tree_join(editor->tree, level, these));
}

static square combined(struct tree *tree, square a, square b, enum combination how)
{
	struct editor editor = {tree, .how = how};
	const square result = combine(&editor, tree->level, a, b);

	memo_free(&editor.done);
	return result;
}

/* A square whose rows, or else columns, are live from `first` to before `end`. */
static square stripe(struct tree *tree, int level, int64_t first, int64_t end, bool rows)
{
	const int64_t side = INT64_C(1) << level, half = side / 2;

	first = greater(first, 0);
	end = lesser(end, side);
	if (first >= end)
		return 0;
	if (level == BITS_LEVEL)
		return rows ? low_bits(8 * end) & ~low_bits(8 * first)
		            : (low_bits(end) & ~low_bits(first)) * 0x0101010101010101;
	const square near = stripe(tree, level - 1, first, end, rows);
	const square far =
		end - first == side ? near : stripe(tree, level - 1, first - half, end - half, rows);

	return tree_join(tree, level,
	                 (const square[]){near, rows ? near : far, rows ? far : near, far});
}

void tree_cut(struct tree *tree, struct box box, bool keep)
{
	const struct box room = tree_bounds(tree);

	box = box_overlap(box, room);
	const int64_t top = box.top - room.top, left = box.left - room.left;
	const square rows = stripe(tree, tree->level, top, top + box.rows, true);
	const square columns = stripe(tree, tree->level, left, left + box.columns, false);

	tree->root = combined(tree, tree->root, combined(tree, rows, columns, COMBINE_AND),
	                      keep ? COMBINE_AND : COMBINE_MINUS);
}

void tree_combine(struct tree *tree, const struct tree *other, enum combination how)
{
	while (tree->level < other->level && !tree->failed)
		tree_grow(tree);
	const square own = tree->root;
	const int level = tree->level;

	tree_copy(tree, other);
	while (tree->level < level && !tree->failed)
		tree_grow(tree);
	tree->root = combined(tree, own, tree->root, how);
}
