#include "hashlife.h"

/* The key of a node whose quarters start at `first`, in an array with rows of `width` squares. */
static inline void set_key(uint64_t key[NODE_WORDS], const uint32_t *first, size_t width)
{
	key[0] = first[0] | (uint64_t)first[1] << 32;
	key[1] = first[width] | (uint64_t)first[width + 1] << 32;
}

/* The quarters of a node's quarters, as 4x4 squares in reading order. */
static inline void split_twice(const struct tree *tree, uint32_t node, uint32_t parts[16])
{
	UNROLLED
	for (int i = 0; i < 16; i++) {
		const int row = i / 4, column = i % 4;

		parts[i] =
			tree_quarter(tree, tree_quarter(tree, node, row / 2, column / 2), row % 2, column % 2);
	}
}

/* Starts to read the quarters of the batch's nodes, and their results. */
static void prefetch_quarters(const struct hashlife *life, const struct batch *batch)
{
	for (size_t n = 0; n < batch->count; n++) {
		UNROLLED
		for (int i = 0; i < 4; i++) {
			const size_t quarter = tree_quarter(&life->tree, batch->nodes[n], i / 2, i % 2);

			PREFETCH(life->tree.nodes.keys + NODE_WORDS * quarter);
			PREFETCH(life->results + quarter);
		}
	}
}

/* The number of the key that a search for this hash will most likely find. */
static inline size_t likely_number(const struct pool *pool, uint32_t hash)
{
	return *pool_home(pool, hash) & low_bits(pool->bits);
}

/*
 * Finds or makes the node for each key. A search reads a slot of the hash table, and then the key
 * that the slot names. The first two loops only start those reads.
 */
static void join_all(struct hashlife *life, uint64_t keys[][NODE_WORDS], size_t count,
                     uint32_t *nodes)
{
	const struct pool *const pool = &life->tree.nodes;
	uint32_t hashes[9 * BATCH_NODES];

	for (size_t i = 0; i < count; i++) {
		hashes[i] = pool_hash(keys[i], NODE_WORDS);
		PREFETCH(pool_home(pool, hashes[i]));
	}
	for (size_t i = 0; i < count; i++) {
		const size_t likely = likely_number(pool, hashes[i]);

		PREFETCH(pool->keys + NODE_WORDS * likely);
		PREFETCH(life->results + likely);
	}
	for (size_t i = 0; i < count; i++)
		nodes[i] = tree_add_node(&life->tree, keys[i], hashes[i]);
}

/* Square i of nine starts at this one of 4x4 parts. Likewise square i of four, in 3x3 parts. */
static const size_t nine_in_sixteen[9] = {0, 1, 2, 4, 5, 6, 8, 9, 10};
static const size_t four_in_nine[4] = {0, 1, 3, 4};

/* The squares in the corners are the node's own quarters, so only five need to be looked up. */
void cut_nine_squares(struct hashlife *life, struct batch *batch)
{
	static const size_t corners[4] = {0, 2, 6, 8}, others[5] = {1, 3, 4, 5, 7};
	uint64_t keys[5 * BATCH_NODES][NODE_WORDS];
	uint32_t joined[5 * BATCH_NODES];

	prefetch_quarters(life, batch);
	for (size_t n = 0; n < batch->count; n++) {
		uint32_t sixteen[16];

		split_twice(&life->tree, batch->nodes[n], sixteen);
		UNROLLED
		for (size_t i = 0; i < 5; i++)
			set_key(keys[5 * n + i], sixteen + nine_in_sixteen[others[i]], 4);
	}
	join_all(life, keys, 5 * batch->count, joined);
	for (size_t n = 0; n < batch->count; n++) {
		uint32_t *const nine = batch->parts + 9 * n;

		UNROLLED
		for (int i = 0; i < 4; i++)
			nine[corners[i]] = tree_quarter(&life->tree, batch->nodes[n], i / 2, i % 2);
		UNROLLED
		for (size_t i = 0; i < 5; i++)
			nine[others[i]] = joined[5 * n + i];
	}
	batch->part_count = 9 * batch->count;
}

void cut_nine_middles(struct hashlife *life, struct batch *batch)
{
	const struct tree *const tree = &life->tree;
	uint64_t keys[9 * BATCH_NODES][NODE_WORDS];

	prefetch_quarters(life, batch);
	for (size_t n = 0; n < batch->count; n++) {
		uint32_t sixteen[16];

		split_twice(tree, batch->nodes[n], sixteen);
		for (size_t i = 0; i < 9; i++) {
			const uint32_t *const first = sixteen + nine_in_sixteen[i];
			const uint32_t inner_quarters[4] = {
				tree_quarter(tree, first[0], 1, 1), tree_quarter(tree, first[1], 1, 0),
				tree_quarter(tree, first[4], 0, 1), tree_quarter(tree, first[5], 0, 0)};

			set_key(keys[9 * n + i], inner_quarters, 2);
		}
	}
	batch->part_count = 9 * batch->count;
	join_all(life, keys, batch->part_count, batch->parts);
}

void join_nine_into_four(struct hashlife *life, struct batch *batch)
{
	uint64_t keys[4 * BATCH_NODES][NODE_WORDS];

	for (size_t n = 0; n < batch->count; n++) {
		UNROLLED
		for (size_t i = 0; i < 4; i++)
			set_key(keys[4 * n + i], batch->parts + 9 * n + four_in_nine[i], 3);
	}
	batch->part_count = 4 * batch->count;
	join_all(life, keys, batch->part_count, batch->parts);
}

void join_four_into_one(struct hashlife *life, struct batch *batch)
{
	uint64_t keys[BATCH_NODES][NODE_WORDS];

	for (size_t n = 0; n < batch->count; n++)
		set_key(keys[n], batch->parts + 4 * n, 2);
	batch->part_count = batch->count;
	join_all(life, keys, batch->part_count, batch->parts);
}

void step_in_kernel(struct hashlife *life, struct batch *batch, int generations)
{
	struct tree *const tree = &life->tree;
	const struct stepper *const stepper = life->stepper;
	const uint64_t *leaves[BATCH_NODES][16];
	uint64_t stepped[4 * BATCH_NODES][LEAF_WORDS];
	uint32_t hashes[4 * BATCH_NODES];

	prefetch_quarters(life, batch);
	for (size_t n = 0; n < batch->count; n++) {
		uint32_t sixteen[16];

		split_twice(tree, batch->nodes[n], sixteen);
		UNROLLED
		for (size_t i = 0; i < 16; i++) {
			leaves[n][i] = tree_leaf(tree, sixteen[i]);
			PREFETCH(leaves[n][i]);
		}
	}
	for (size_t n = 0; n < batch->count; n++) {
		stepper->kernel->step_square(&stepper->circuit, leaves[n], generations, stepped + 4 * n);
		for (size_t i = 4 * n; i < 4 * n + 4; i++) {
			hashes[i] = pool_hash(stepped[i], LEAF_WORDS);
			PREFETCH(pool_home(&tree->leaves, hashes[i]));
		}
	}
	batch->part_count = 4 * batch->count;
	for (size_t i = 0; i < batch->part_count; i++)
		PREFETCH(tree->leaves.keys + LEAF_WORDS * likely_number(&tree->leaves, hashes[i]));
	for (size_t i = 0; i < batch->part_count; i++)
		batch->parts[i] = tree_add_leaf(tree, stepped[i], hashes[i]);
}
