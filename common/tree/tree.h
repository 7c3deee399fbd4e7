/*
 * Cells on the plane as a quadtree in which equal squares are stored once. A square of level L has
 * 2^L cells a side, and is named by a number that is 0 if it is empty:
 *
 *     level 3     the cells themselves: bit 8 * row + column
 *     level 4     LEAF and a number in `leaves`: four words, each of four rows of 16 bits
 *     above       a number in `nodes`: the four quarters, of 32 bits each, in reading order
 *
 * As in Golly, the root's top left cell is at row 1 - H and column -H, where H is half its side.
 */
#ifndef TREE_H
#define TREE_H

#include "base/pool.h"
#include "cells/box.h"

typedef uint64_t square;

#define LEAF (UINT32_C(1) << 31)

enum { BITS_LEVEL = 3, LEAF_LEVEL = 4, LEAF_WORDS = 4, NODE_WORDS = 2 };

/* The highest root whose cells all have coordinates. It holds any world. */
enum { MAX_LEVEL = 62 };

/* {0} needs tree_reset. */
struct tree {
	struct pool leaves, nodes;
	square root;
	int level;
	bool failed; /* memory ran out, so no square made since then can be trusted */
};

/* Frees the tree and leaves it empty. */
void tree_reset(struct tree *tree);

/* The square of this level, from 4 up, that has these quarters; and the other way. */
square tree_join(struct tree *tree, int level, const square quarters[4]);
void tree_split(const struct tree *tree, int level, square whole, square quarters[4]);

/* Splits twice, from level 5 up. */
void tree_split_twice(const struct tree *tree, int level, square whole, square parts[4][4]);

/* Joins the four parts whose top left one is at this row and column. */
square tree_join_at(struct tree *tree, int level, square parts[4][4], int row, int column);

/* Gives the root a level more, around the same cells. After a failure the root is as it was. */
void tree_grow(struct tree *tree);

/* Whether all cells lie in the middle square of half the root's side. */
bool tree_has_margin(const struct tree *tree);

/* Gives the root the least level that holds its cells. */
void tree_trim(struct tree *tree);

/* Gives `to` the root of `from`. The squares that `to` had stay valid. */
void tree_copy(struct tree *to, const struct tree *from);

static inline struct box tree_bounds(const struct tree *tree)
{
	const int64_t half = INT64_C(1) << (tree->level - 1);

	return (struct box){1 - half, -half, 2 * half, 2 * half};
}

/* Of a square above a leaf. */
static inline uint32_t tree_quarter(const struct tree *tree, square node, int row, int column)
{
	return (uint32_t)(tree->nodes.keys[NODE_WORDS * node + (size_t)row] >> 32 * column);
}

static inline const uint64_t *tree_leaf(const struct tree *tree, square leaf)
{
	return tree->leaves.keys + LEAF_WORDS * (leaf & ~LEAF);
}

static inline uint64_t leaf_row(const uint64_t *leaf, int row)
{
	return leaf[row / 4] >> 16 * (row % 4) & 0xffff;
}

/* The leaf or node with this key and its pool_hash, for those who work on keys in bulk. */
static inline uint32_t tree_add_leaf(struct tree *tree, const uint64_t *key, uint32_t hash)
{
	if (!(key[0] | key[1] | key[2] | key[3]))
		return 0;
	const uint32_t number = pool_add(&tree->leaves, key, LEAF_WORDS, hash);

	tree->failed |= !number;
	return number ? LEAF | number : 0;
}

static inline uint32_t tree_add_node(struct tree *tree, const uint64_t *key, uint32_t hash)
{
	if (!(key[0] | key[1]))
		return 0;
	const uint32_t number = pool_add(&tree->nodes, key, NODE_WORDS, hash);

	tree->failed |= !number;
	return number;
}

#endif
