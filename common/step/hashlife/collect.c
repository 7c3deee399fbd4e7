/*
 * Mark and compact. The pools' slots must be filled anew afterwards anyway, so meanwhile they hold
 * each square's mark, and then its new number.
 */
#include "collect.h"

/* A step that needs more forgets faster than it learns, and could take any time. */
enum { MOST_COLLECTIONS = 2000 };

static size_t bytes_used(const struct hashlife *life)
{
	return life->tree.nodes.count * (POOL_BYTES(NODE_WORDS) + sizeof *life->results) +
	       life->tree.leaves.count * POOL_BYTES(LEAF_WORDS) +
	       life->short_results.keys.count * MEMO_BYTES;
}

static uint32_t *slot_of(const struct tree *tree, uint32_t number)
{
	return number & LEAF ? tree->leaves.slots + (number & ~LEAF) : tree->nodes.slots + number;
}

static void mark(const struct hashlife *life, uint32_t number, bool with_results)
{
	if (!number || *slot_of(&life->tree, number))
		return;
	*slot_of(&life->tree, number) = 1;
	if (number & LEAF)
		return;
	for (int i = 0; i < 4; i++)
		mark(life, tree_quarter(&life->tree, number, i / 2, i % 2), with_results);
	if (with_results && life->results[number])
		mark(life, life->results[number] - 1, true);
}

/* Turns the marks into new numbers, in the same order, and returns the last. */
static uint32_t renumber(const struct pool *pool, uint32_t flag)
{
	uint32_t count = 0;

	for (uint32_t i = 1; i <= pool->count; i++)
		if (pool->slots[i])
			pool->slots[i] = flag | ++count;
	return count;
}

static void compact(struct hashlife *life)
{
	struct tree *const tree = &life->tree;
	const uint32_t leaves = renumber(&tree->leaves, LEAF), nodes = renumber(&tree->nodes, 0);

	for (uint32_t i = 1; i <= tree->leaves.count; i++)
		if (tree->leaves.slots[i])
			memmove(tree->leaves.keys + LEAF_WORDS * (size_t)(tree->leaves.slots[i] & ~LEAF),
			        tree_leaf(tree, i), LEAF_WORDS * sizeof(uint64_t));
	for (size_t i = 1; i <= tree->nodes.count; i++) {
		const size_t to = tree->nodes.slots[i];
		const uint32_t result = life->results[i];

		life->results[i] = 0;
		if (!to)
			continue;
		for (size_t word = 0; word < NODE_WORDS; word++) {
			const uint64_t old = tree->nodes.keys[NODE_WORDS * i + word];

			tree->nodes.keys[NODE_WORDS * to + word] =
				*slot_of(tree, (uint32_t)old) | (uint64_t)*slot_of(tree, (uint32_t)(old >> 32))
													<< 32;
		}
		if (result == 1 || (result && *slot_of(tree, result - 1)))
			life->results[to] = *slot_of(tree, result - 1) + 1;
	}
	tree->leaves.count = leaves;
	tree->nodes.count = nodes;
}

static void collect(struct hashlife *life, int level, bool with_results)
{
	struct tree *const tree = &life->tree;
	uint32_t *roots[(TOP_LEVEL + 1) * 10];
	size_t count = 0;

	for (int above = level; above <= tree->level; above++) {
		roots[count++] = &life->jobs[above].node;
		for (int i = 0; i < 9 && above > level; i++)
			roots[count++] = &life->jobs[above].parts[i];
	}
	memo_free(&life->short_results);
	memset(tree->leaves.slots, 0, ((size_t)tree->leaves.count + 1) * sizeof(uint32_t));
	memset(tree->nodes.slots, 0, ((size_t)tree->nodes.count + 1) * sizeof(uint32_t));
	for (size_t i = 0; i < count; i++)
		mark(life, *roots[i], with_results);
	compact(life);
	for (size_t i = 0; i < count; i++)
		*roots[i] = *slot_of(tree, *roots[i]);
	tree->root = life->jobs[tree->level].node;
	pool_index(&tree->leaves, LEAF_WORDS);
	pool_index(&tree->nodes, NODE_WORDS);
}

/* Results are kept if they leave room enough. With less than a quarter free, it would never end. */
bool keep_within_budget(struct hashlife *life, int level)
{
	const size_t budget = life->stepper->options.memory;

	if (bytes_used(life) <= budget)
		return true;
	collect(life, level, true);
	if (bytes_used(life) > budget / 2)
		collect(life, level, false);
	return bytes_used(life) <= budget / 4 * 3 && ++life->collections <= MOST_COLLECTIONS;
}
