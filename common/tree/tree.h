/*
 * Some patterns have too many cells to list: after 2^40 generations a glider gun has made 10^11.
 * But they repeat themselves, and a quadtree can use that. Cut a square of the plane into four
 * quarters, cut each of those into four, and so on. Store each different square only once, as the
 * numbers of its quarters. That gun then takes about a thousand squares. HashLife (step/hashlife/)
 * runs on such trees, and Golly's macrocell files hold them.
 *
 * A square of level L is 2^L cells a side. Its quarters are always given in reading order:
 *
 *     +---+---+
 *     | 0 | 1 |     quarter i is in row i / 2 and column i % 2
 *     +---+---+
 *     | 2 | 3 |
 *     +---+---+
 *
 * The type `square` stands for one. It is 0 if the square is empty, and otherwise:
 *
 *     level 3, 8x8      the cells themselves, each as bit 8 * row + column
 *     level 4, a leaf   LEAF plus a number in the pool `leaves`, whose key is the 16x16 cells
 *     above, a node     a number in the pool `nodes`, whose key is the four quarters
 *
 * So two squares of one tree and level have the same cells exactly if they are equal as numbers.
 * A square never changes. An edit makes new ones, and the old ones stay in the pools.
 *
 * The root is the square that holds the whole pattern. It is centred on the origin as in Golly:
 * if H is half its side, its top left cell is at row 1 - H and column -H.
 *
 *     tree.c         joining and splitting squares, and resizing the root
 *     measure.h      population and bounding box
 *     tree_edit.c    flipping, moving, cutting and combining
 *     tree_cells.c   to and from a list of cells
 *     nodes.h        to and from text
 */
#ifndef TREE_H
#define TREE_H

#include "base/pool.h"
#include "cells/cells.h"
#include "cells/combine.h"
#include "cells/flip.h"

typedef uint64_t square;

#define LEAF (UINT32_C(1) << 31)

enum {
	BITS_LEVEL = 3,
	LEAF_LEVEL = 4,
	LEAF_SIDE = 16,
	LEAF_WORDS = 4, /* in a leaf's key: each has four rows of 16 bits, from the low bits up */
	NODE_WORDS = 2, /* in a node's key: each has a left quarter in its low half, and a right one */
	MAX_LEVEL = 62, /* the largest root whose coordinates fit in 64 bits; it holds any world */
};

/*
 * Start from {0}, and call tree_reset. So that recursive code need not check every call, running
 * out of memory only sets `failed`. Check that at the end.
 */
struct tree {
	struct pool leaves, nodes;
	square root;
	int level;   /* of the root */
	bool failed; /* memory ran out, so no square made since then can be trusted */
};

/* Frees the tree and leaves it empty. */
void tree_reset(struct tree *tree);

/* Makes a square from its quarters, or finds its quarters. `level` is that of the whole, from 4. */
square tree_join(struct tree *tree, int level, const square quarters[4]);
void tree_split(const struct tree *tree, int level, square whole, square quarters[4]);

/* Splits a square of level 5 or more into its 4x4 parts, as parts[row][column]. */
void tree_split_twice(const struct tree *tree, int level, square whole, square parts[4][4]);

/* Joins the 2x2 of those parts that start at this row and column, into a square of `level`. */
square tree_join_at(struct tree *tree, int level, square parts[4][4], int row, int column);

/* Doubles the root's side by adding an empty border. If that fails, the root is unchanged. */
void tree_grow(struct tree *tree);

/* Whether all cells lie in the middle square of half the root's side. */
bool tree_has_margin(const struct tree *tree);

/* Shrinks the root to the least level that holds its cells. */
void tree_trim(struct tree *tree);

/* Copies the root of `from` into `to`, as its new root. The squares that `to` had stay valid. */
void tree_copy(struct tree *to, const struct tree *from);

/* Where the root lies on the plane. */
static inline struct box tree_bounds(const struct tree *tree)
{
	const int64_t half = INT64_C(1) << (tree->level - 1);

	return (struct box){1 - half, -half, 2 * half, 2 * half};
}

/* Where quarter i of a square of this level lies, if the square's top left is at `corner`. */
static inline struct point quarter_corner(struct point corner, int level, int i)
{
	const int64_t half = INT64_C(1) << (level - 1);

	return (struct point){corner.row + i / 2 * half, corner.column + i % 2 * half};
}

/* One quarter of a node. The row and the column are 0 or 1. */
static inline uint32_t tree_quarter(const struct tree *tree, square node, int row, int column)
{
	return (uint32_t)(tree->nodes.keys[NODE_WORDS * node + (size_t)row] >> 32 * column);
}

/* The key of a leaf. The pointer is valid until the tree gets another leaf. */
static inline const uint64_t *tree_leaf(const struct tree *tree, square leaf)
{
	return tree->leaves.keys + LEAF_WORDS * (leaf & ~LEAF);
}

/* The 16 cells of one row in such a key. */
static inline uint64_t leaf_row(const uint64_t *leaf, int row)
{
	return leaf[row / 4] >> 16 * (row % 4) & 0xffff;
}

static inline void leaf_add_row(uint64_t *leaf, int row, uint64_t bits)
{
	leaf[row / 4] |= bits << 16 * (row % 4);
}

/*
 * These two find or add the leaf or node that has this key. The caller gives the key's pool_hash,
 * so that HashLife can hash several keys and prefetch their slots first.
 */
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

/*
 * tree_cells.c: converts between a tree and a list of the same cells. Each is false if memory runs
 * out.
 */

/* Gives the tree a root with these cells, which are in canonical form. */
bool tree_from_cells(struct tree *tree, const struct cells *cells);

/* Replaces the list's cells with the tree's. Check the population first: it may be vast. */
bool tree_to_cells(const struct tree *tree, struct cells *cells);

/*
 * tree_edit.c: the operations of world/edit.h, on a tree. Each is a recursion over the squares that
 * remembers its results, so its cost depends on the number of different squares and not on the
 * population. Afterwards, check the tree's `failed` flag, and trim the root.
 */

/* Turns or mirrors the root's whole square in place. */
void tree_flip(struct tree *tree, unsigned flips);

/* `target` is the cells' bounding box after the shift. It must be within the coordinates' limit. */
void tree_move(struct tree *tree, struct point shift, struct box target);

/* Kills the cells outside the box if `keep` is set, and else those inside it. */
void tree_cut(struct tree *tree, struct box box, bool keep);

void tree_combine(struct tree *tree, const struct tree *other, enum combination how);

#endif
