#include "tree.h"

#include "base/memo.h"

/* The state of one operation. */
struct editor {
	struct tree *tree;
	struct memo results;  /* for each square, or pair of squares, that has been done */
	unsigned flips;       /* for flip */
	enum combination how; /* for combine */
};

static square remember(struct editor *editor, square a, square b, square result)
{
	editor->tree->failed |= !memo_put(&editor->results, a, b, result);
	return result;
}

/* Whether the result is known already. After a failure every result is 0, to end the recursion. */
static bool recall(const struct editor *editor, square a, square b, square *result)
{
	*result = 0;
	return editor->tree->failed || memo_get(&editor->results, a, b, result);
}

/* Where flips take item i of side x side items, which are numbered in reading order. */
static int flipped_index(int i, int side, unsigned flips)
{
	const struct point cell =
		flip_point((struct point){i / side, i % side}, (struct size){side, side}, flips);

	return (int)(side * cell.row + cell.column);
}

/* To flip a square, flip each quarter, and move it to its flipped place. */
static square flip(struct editor *editor, int level, square whole)
{
	square result = 0, quarters[4], moved[4];

	if (level == BITS_LEVEL) {
		for (uint64_t bits = whole; bits; bits &= bits - 1)
			result |= UINT64_C(1) << flipped_index(lowest_bit(bits), 8, editor->flips);
		return result;
	}
	if (!whole || recall(editor, whole, 0, &result))
		return result;
	tree_split(editor->tree, level, whole, quarters);
	for (int i = 0; i < 4; i++)
		moved[flipped_index(i, 2, editor->flips)] = flip(editor, level - 1, quarters[i]);
	return remember(editor, whole, 0, tree_join(editor->tree, level, moved));
}

void tree_flip(struct tree *tree, unsigned flips)
{
	struct editor editor = {tree, .flips = flips};

	tree->root = flip(&editor, tree->level, tree->root);
	memo_free(&editor.results);
}

/* The 8x8 cells that start at `offset` in a leaf. */
static square extract_bits(const uint64_t *leaf, struct point offset)
{
	square result = 0;

	for (int row = 0; row < 8; row++)
		result |= (leaf_row(leaf, (int)offset.row + row) >> offset.column & 0xff) << 8 * row;
	return result;
}

/*
 * Returns the square of this level that starts at `offset` in `around`, which is one level higher.
 * Split `around` into 4x4 parts. Each quarter of the result is as large as a part, so it lies
 * within some 2x2 of them, and is extracted from those in the same way.
 *
 * In one move, every call at a given level has the same offset. So `around` alone is the key under
 * which the result is remembered.
 */
static square extract(struct editor *editor, int level, square around, struct point offset)
{
	struct tree *const tree = editor->tree;
	const int64_t half = INT64_C(1) << (level - 1);
	const struct point inner_offset = {offset.row % half, offset.column % half};
	const int first_row = offset.row >= half, first_column = offset.column >= half;
	square result = 0, parts[4][4], quarters[4];

	if (!around || recall(editor, around, 0, &result))
		return result;
	if (level == BITS_LEVEL)
		return extract_bits(tree_leaf(tree, around), offset);
	tree_split_twice(tree, level + 1, around, parts);
	for (int i = 0; i < 4; i++) {
		const square inner =
			tree_join_at(tree, level, parts, first_row + i / 2, first_column + i % 2);

		quarters[i] = extract(editor, level - 1, inner, inner_offset);
	}
	return remember(editor, around, 0, tree_join(tree, level, quarters));
}

/*
 * To move the cells down, we move our view of them up. The root becomes one quarter of an empty
 * square, on the side that leaves room for that, and the new root is extracted from this square.
 */
void tree_move(struct tree *tree, struct point shift, struct box target)
{
	struct editor editor = {.tree = tree};
	const int quarter = (shift.row > 0 ? 2 : 0) + (shift.column > 0 ? 1 : 0);
	square quarters[4] = {0};

	while (!box_holds(tree_bounds(tree), target) && !tree->failed)
		tree_grow(tree);
	quarters[quarter] = tree->root;
	const square around = tree_join(tree, tree->level + 1, quarters);
	const struct point old_corner = quarter_corner((struct point){0, 0}, tree->level + 1, quarter);
	const struct point new_corner = {old_corner.row - shift.row, old_corner.column - shift.column};

	tree->root = extract(&editor, tree->level, around, new_corner);
	memo_free(&editor.results);
}

static square combine(struct editor *editor, int level, square a, square b)
{
	square result, these[4], those[4];

	/*
	 * At the lowest level the squares are the cells' bits. Above it, if one is empty or the two are
	 * equal, the same operation on their numbers also gives the right square: a | 0 = a, a ^ a = 0.
	 */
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

/* Combines two squares of the same level as the root. */
static square combine_roots(struct tree *tree, square a, square b, enum combination how)
{
	struct editor editor = {tree, .how = how};
	const square result = combine(&editor, tree->level, a, b);

	memo_free(&editor.results);
	return result;
}

enum direction { HORIZONTAL, VERTICAL };

/* A square that is solid in its rows (or columns) from `first` to before `end`, and else empty. */
static square stripe(struct tree *tree, int level, enum direction direction, int64_t first,
                     int64_t end)
{
	const int64_t side = INT64_C(1) << level, half = side / 2;

	first = greater(first, 0);
	end = lesser(end, side);
	if (first >= end)
		return 0;
	if (level == BITS_LEVEL && direction == HORIZONTAL)
		return low_bits(8 * end) & ~low_bits(8 * first);
	if (level == BITS_LEVEL)
		return (low_bits(end) & ~low_bits(first)) * 0x0101010101010101; /* one row, eight times */

	/* In a solid square both halves are the same. Making only one keeps the recursion short. */
	const bool solid = end - first == side;
	const square near = stripe(tree, level - 1, direction, first, end);
	const square far = solid ? near : stripe(tree, level - 1, direction, first - half, end - half);

	if (direction == HORIZONTAL)
		return tree_join(tree, level, (const square[]){near, near, far, far});
	return tree_join(tree, level, (const square[]){near, far, near, far});
}

/* The box is made as a solid mask, where two stripes cross, and then combined with the root. */
void tree_cut(struct tree *tree, struct box box, bool keep)
{
	const struct box bounds = tree_bounds(tree);

	box = box_overlap(box, bounds);
	const int64_t top = box.top - bounds.top, left = box.left - bounds.left;
	const square rows = stripe(tree, tree->level, HORIZONTAL, top, top + box.rows);
	const square columns = stripe(tree, tree->level, VERTICAL, left, left + box.columns);
	const square mask = combine_roots(tree, rows, columns, COMBINE_AND);

	tree->root = combine_roots(tree, tree->root, mask, keep ? COMBINE_AND : COMBINE_MINUS);
}

/* The two roots must be in the same pools and have the same level, so we copy and grow them. */
void tree_combine(struct tree *tree, const struct tree *other, enum combination how)
{
	while (tree->level < other->level && !tree->failed)
		tree_grow(tree);
	const square own = tree->root;
	const int level = tree->level;

	tree_copy(tree, other);
	while (tree->level < level && !tree->failed)
		tree_grow(tree);
	tree->root = combine_roots(tree, own, tree->root, how);
}
