/*
 * The method is mark and compact: mark the squares that are needed, then slide them to the front of
 * their arrays. The hash tables must be rebuilt after that anyway. So meanwhile their slots serve
 * as scratch space, indexed by square: first for its mark, and then for its new number.
 */
#include "hashlife.h"

/* Give up after this many collections in one step: the budget is too small to make progress. */
enum { MOST_COLLECTIONS = 2000 };

static size_t bytes_used(const struct hashlife *life)
{
	return life->tree.nodes.count * (POOL_BYTES(NODE_WORDS) + sizeof *life->results) +
	       life->tree.leaves.count * POOL_BYTES(LEAF_WORDS) +
	       life->short_results.keys.count * MEMO_BYTES;
}

/* A square's scratch space. It is 0 for one that is not needed, and for the empty square. */
static uint32_t *scratch(const struct tree *tree, uint32_t number)
{
	return number & LEAF ? tree->leaves.slots + (number & ~LEAF) : tree->nodes.slots + number;
}

/* Marks a square and all its parts, and if asked to, their cached results. */
static void mark(const struct hashlife *life, uint32_t number, bool with_results)
{
	if (!number || *scratch(&life->tree, number))
		return;
	*scratch(&life->tree, number) = 1;
	if (number & LEAF)
		return;
	for (int i = 0; i < 4; i++)
		mark(life, tree_quarter(&life->tree, number, i / 2, i % 2), with_results);
	if (with_results && life->results[number])
		mark(life, life->results[number] - 1, true);
}

static void mark_needed(const struct hashlife *life, const struct batch *batch, bool with_results)
{
	const struct tree *const tree = &life->tree;

	memset(tree->leaves.slots, 0, ((size_t)tree->leaves.count + 1) * sizeof(uint32_t));
	memset(tree->nodes.slots, 0, ((size_t)tree->nodes.count + 1) * sizeof(uint32_t));
	mark(life, (uint32_t)tree->root, with_results);
	for (; batch; batch = batch->above) {
		for (size_t i = 0; i < batch->count; i++)
			mark(life, batch->nodes[i], with_results);
		for (size_t i = 0; i < batch->part_count; i++)
			mark(life, batch->parts[i], with_results);
	}
}

/* Turns the marks into new numbers, in the same order and with this flag. Returns their count. */
static uint32_t assign_numbers(const struct pool *pool, uint32_t flag)
{
	uint32_t count = 0;

	for (uint32_t i = 1; i <= pool->count; i++)
		if (pool->slots[i])
			pool->slots[i] = flag | ++count;
	return count;
}

static uint32_t new_number(const struct tree *tree, uint32_t old)
{
	return *scratch(tree, old);
}

static void move_leaves(struct tree *tree)
{
	for (uint32_t old = 1; old <= tree->leaves.count; old++) {
		const size_t to = new_number(tree, LEAF | old) & ~LEAF;

		if (to)
			memmove(tree->leaves.keys + LEAF_WORDS * to, tree_leaf(tree, old),
			        LEAF_WORDS * sizeof(uint64_t));
	}
}

/* An entry of the cache with its square renumbered, or 0 if that square is not kept. */
static uint32_t renumbered_result(const struct tree *tree, uint32_t cached)
{
	if (cached <= 1) /* not known, or the empty square */
		return cached;
	const uint32_t result = new_number(tree, cached - 1);

	return result ? result + 1 : 0;
}

static void move_nodes(struct hashlife *life)
{
	struct tree *const tree = &life->tree;

	for (uint32_t old = 1; old <= tree->nodes.count; old++) {
		const size_t to = new_number(tree, old);
		const uint32_t cached = life->results[old];

		life->results[old] = 0;
		if (!to)
			continue;
		for (int row = 0; row < 2; row++) {
			const uint64_t left = new_number(tree, tree_quarter(tree, old, row, 0));
			const uint64_t right = new_number(tree, tree_quarter(tree, old, row, 1));

			tree->nodes.keys[NODE_WORDS * to + (size_t)row] = left | right << 32;
		}
		life->results[to] = renumbered_result(tree, cached);
	}
}

static void collect(struct hashlife *life, struct batch *batch, bool with_results)
{
	struct tree *const tree = &life->tree;

	memo_free(&life->short_results);
	mark_needed(life, batch, with_results);
	const uint32_t leaves = assign_numbers(&tree->leaves, LEAF);
	const uint32_t nodes = assign_numbers(&tree->nodes, 0);

	move_leaves(tree);
	move_nodes(life);
	tree->root = new_number(tree, (uint32_t)tree->root);
	for (; batch; batch = batch->above) {
		for (size_t i = 0; i < batch->count; i++)
			batch->nodes[i] = new_number(tree, batch->nodes[i]);
		for (size_t i = 0; i < batch->part_count; i++)
			batch->parts[i] = new_number(tree, batch->parts[i]);
	}
	tree->leaves.count = leaves;
	tree->nodes.count = nodes;
	pool_index(&tree->leaves, LEAF_WORDS);
	pool_index(&tree->nodes, NODE_WORDS);
}

/*
 * The results of the needed squares are kept too, if that leaves half the budget free. If even
 * without them less than a quarter is free, collections would come too often to get anywhere.
 */
bool keep_within_budget(struct hashlife *life, struct batch *batch)
{
	const size_t budget = life->stepper->options.memory;

	if (bytes_used(life) <= budget)
		return true;
	life->collections++;
	collect(life, batch, true);
	if (bytes_used(life) > budget / 2)
		collect(life, batch, false);
	return bytes_used(life) <= budget / 4 * 3 && life->collections <= MOST_COLLECTIONS;
}
