#include "tree.h"

#include "base/memo.h"

void tree_reset(struct tree *tree)
{
	pool_free(&tree->leaves);
	pool_free(&tree->nodes);
	*tree = (struct tree){.level = LEAF_LEVEL};
}

/* Four bytes to the low halves of four 16-bit rows, and back. */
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

square tree_join(struct tree *tree, int level, const square quarters[4])
{
	uint64_t key[LEAF_WORDS] = {quarters[0] | quarters[1] << 32, quarters[2] | quarters[3] << 32};

	if (level > LEAF_LEVEL)
		return tree_add_node(tree, key, pool_hash(key, NODE_WORDS));
	for (int i = 0; i < LEAF_WORDS; i++)
		key[i] = spread(quarters[i & 2] >> 32 * (i & 1)) | spread(quarters[i | 1] >> 32 * (i & 1))
		                                                       << 8;
	return tree_add_leaf(tree, key, pool_hash(key, LEAF_WORDS));
}

void tree_split(const struct tree *tree, int level, square whole, square quarters[4])
{
	for (int i = 0; i < 4; i++) {
		if (!whole) {
			quarters[i] = 0;
		} else if (level > LEAF_LEVEL) {
			quarters[i] = tree_quarter(tree, whole, i / 2, i % 2);
		} else {
			const uint64_t *const rows = tree_leaf(tree, whole) + (i & 2);

			quarters[i] = gather(rows[0] >> 8 * (i % 2)) | gather(rows[1] >> 8 * (i % 2)) << 32;
		}
	}
}

void tree_split_twice(const struct tree *tree, int level, square whole, square parts[4][4])
{
	square quarters[4], inner[4];

	tree_split(tree, level, whole, quarters);
	for (int i = 0; i < 4; i++) {
		tree_split(tree, level - 1, quarters[i], inner);
		for (int j = 0; j < 4; j++)
			parts[(i & 2) + j / 2][i % 2 * 2 + j % 2] = inner[j];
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

		inner[3 - i] = quarters[i];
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
