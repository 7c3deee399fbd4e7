#include "tree.h"

#include "base/memo.h"

void tree_reset(struct tree *tree)
{
	pool_free(&tree->leaves);
	pool_free(&tree->nodes);
	*tree = (struct tree){.level = LEAF_LEVEL};
}

/*
 * A square of 8x8 has 8 bits in a row, and a leaf has 16. These two convert four rows between the
 * widths. With a letter for each byte, spread turns ????dcba into 0d0c0b0a, and gather turns
 * ?d?c?b?a into 0000dcba.
 */
static uint64_t spread(uint64_t bytes)
{
	bytes = ((bytes & 0xffffffff) << 16 | (bytes & 0xffffffff)) & 0x0000ffff0000ffff;
	return (bytes << 8 | bytes) & 0x00ff00ff00ff00ff;
}

static uint64_t gather(uint64_t rows)
{
	rows &= 0x00ff00ff00ff00ff;
	rows = (rows >> 8 | rows) & 0x0000ffff0000ffff;
	return (rows >> 16 | rows) & 0xffffffff;
}

static square join_leaf(struct tree *tree, const square quarters[4])
{
	uint64_t key[LEAF_WORDS];

	/* Words 0 and 1 come from the upper two quarters, and words 2 and 3 from the lower two. */
	for (int i = 0; i < LEAF_WORDS; i++) {
		const square left = quarters[i / 2 * 2], right = quarters[i / 2 * 2 + 1];
		const int skipped = 32 * (i % 2); /* an odd word takes their last four rows */

		key[i] = spread(left >> skipped) | spread(right >> skipped) << 8;
	}
	return tree_add_leaf(tree, key, pool_hash(key, LEAF_WORDS));
}

square tree_join(struct tree *tree, int level, const square quarters[4])
{
	if (level == LEAF_LEVEL)
		return join_leaf(tree, quarters);
	const uint64_t key[NODE_WORDS] = {quarters[0] | quarters[1] << 32,
	                                  quarters[2] | quarters[3] << 32};

	return tree_add_node(tree, key, pool_hash(key, NODE_WORDS));
}

/* The 8x8 cells in one quarter of a leaf. The row and the column are 0 or 1. */
static square leaf_quarter(const uint64_t *leaf, int row, int column)
{
	const uint64_t *const words = leaf + 2 * row;

	return gather(words[0] >> 8 * column) | gather(words[1] >> 8 * column) << 32;
}

void tree_split(const struct tree *tree, int level, square whole, square quarters[4])
{
	for (int i = 0; i < 4; i++) {
		if (!whole)
			quarters[i] = 0;
		else if (level > LEAF_LEVEL)
			quarters[i] = tree_quarter(tree, whole, i / 2, i % 2);
		else
			quarters[i] = leaf_quarter(tree_leaf(tree, whole), i / 2, i % 2);
	}
}

void tree_split_twice(const struct tree *tree, int level, square whole, square parts[4][4])
{
	square quarters[4], inner[4];

	tree_split(tree, level, whole, quarters);
	for (int i = 0; i < 4; i++) {
		tree_split(tree, level - 1, quarters[i], inner);
		for (int j = 0; j < 4; j++)
			parts[i / 2 * 2 + j / 2][i % 2 * 2 + j % 2] = inner[j];
	}
}

square tree_join_at(struct tree *tree, int level, square parts[4][4], int row, int column)
{
	return tree_join(tree, level,
	                 (const square[]){parts[row][column], parts[row][column + 1],
	                                  parts[row + 1][column], parts[row + 1][column + 1]});
}

void tree_grow(struct tree *tree)
{
	square quarters[4];

	tree_split(tree, tree->level, tree->root, quarters);
	for (int i = 0; i < 4; i++) {
		square inner[4] = {0};

		inner[3 - i] = quarters[i]; /* in the corner that touches the root's centre */
		quarters[i] = tree_join(tree, tree->level, inner);
	}
	const square root = tree_join(tree, tree->level + 1, quarters);

	if (!tree->failed) {
		tree->root = root;
		tree->level++;
	}
}

bool tree_has_margin(const struct tree *tree)
{
	square parts[4][4], margin = 0;

	if (tree->level == LEAF_LEVEL)
		return false;
	tree_split_twice(tree, tree->level, tree->root, parts);
	for (int i = 0; i < 4; i++)
		margin |= parts[0][i] | parts[3][i] | parts[i][0] | parts[i][3];
	return !margin;
}

void tree_trim(struct tree *tree)
{
	square parts[4][4];

	while (tree_has_margin(tree)) {
		tree_split_twice(tree, tree->level, tree->root, parts);
		const square middle = tree_join_at(tree, tree->level - 1, parts, 1, 1);

		if (tree->failed)
			return;
		tree->root = middle;
		tree->level--;
	}
}

/* Returns the square of `to` that has the cells of `old`. `copies` has the nodes copied so far. */
static square copy(struct tree *to, const struct tree *from, struct memo *copies, int level,
                   square old)
{
	square result = 0, quarters[4];

	if (old & LEAF)
		return tree_add_leaf(to, tree_leaf(from, old), pool_hash(tree_leaf(from, old), LEAF_WORDS));
	if (!old || to->failed || memo_get(copies, old, 0, &result))
		return result;
	tree_split(from, level, old, quarters);
	for (int i = 0; i < 4; i++)
		quarters[i] = copy(to, from, copies, level - 1, quarters[i]);
	result = tree_join(to, level, quarters);
	to->failed |= !memo_put(copies, old, 0, result);
	return result;
}

void tree_copy(struct tree *to, const struct tree *from)
{
	struct memo copies = {0};

	to->root = copy(to, from, &copies, from->level, from->root);
	to->level = from->level;
	memo_free(&copies);
}
