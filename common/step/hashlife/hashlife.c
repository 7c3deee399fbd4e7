/*
 * News travels one cell a generation. So a square of side 4s decides its middle, of side 2s, for up
 * to s generations. That middle is the square's result. Equal squares are one node of the tree,
 * and a node's result is worked out once, wherever and whenever the square occurs.
 *
 * A result comes from thirteen results of the level below, in two rounds:
 *
 *     a a b b                          nine squares overlap in the node's 4x4 parts;
 *     a a b b       . . .              their results are 3x3 parts, s/2 generations on;
 *     c c d d  ->   . . .  ->  . .     four squares overlap in those, and their results,
 *     c c d d       . . .      . .     another s/2 generations on, are the quarters of ours
 *
 * For a step of s/2 or less, the first round only takes middles. A square of 64x64 cells is quicker
 * to step in the kernel than to look up in parts, so the recursion ends there.
 *
 * The time goes to cache misses, so the look-ups of a round are all started before any is used.
 */
#include "hashlife.h"

#include "collect.h"

enum {
	BASE_LEVEL = 6,
	CHORE_INTERVAL = 64,
	SPARE_NODES = 4096, /* more than so many results, and all unfinished jobs, can make */
};

static uint32_t quarter(const struct hashlife *life, uint32_t node, int row, int column)
{
	return tree_quarter(&life->tree, node, row, column);
}

static inline void split_twice(const struct hashlife *life, uint32_t node, uint32_t parts[16])
{
	for (int row = 0; row < 4; row++)
		for (int column = 0; column < 4; column++)
			parts[4 * row + column] =
				quarter(life, quarter(life, node, row / 2, column / 2), row % 2, column % 2);
}

/* The key of the four squares from `first`, in rows of `width`. */
static inline void set_key(uint64_t key[NODE_WORDS], const uint32_t *first, int width)
{
	key[0] = first[0] | (uint64_t)first[1] << 32;
	key[1] = first[width] | (uint64_t)first[width + 1] << 32;
}

static inline void join_all(struct hashlife *life, uint64_t keys[][NODE_WORDS], int count,
                            uint32_t *nodes)
{
	uint32_t hashes[9];

	for (int i = 0; i < count; i++) {
		hashes[i] = pool_hash(keys[i], NODE_WORDS);
		PREFETCH(pool_home(&life->tree.nodes, hashes[i]));
	}
	for (int i = 0; i < count; i++) {
		nodes[i] = tree_add_node(&life->tree, keys[i], hashes[i]);
		PREFETCH(life->results + nodes[i]);
	}
}

static uint32_t join(struct hashlife *life, const uint32_t quarters[4])
{
	uint64_t key[NODE_WORDS];

	set_key(key, quarters, 2);
	return tree_add_node(&life->tree, key, pool_hash(key, NODE_WORDS));
}

static uint32_t step_base(struct hashlife *life, uint32_t node, int generations)
{
	const uint64_t *leaves[16];
	uint64_t middle[4][LEAF_WORDS];
	uint32_t parts[16], hashes[4];

	split_twice(life, node, parts);
	for (int i = 0; i < 16; i++)
		leaves[i] = tree_leaf(&life->tree, parts[i]);
	life->stepper->kernel->step_square(&life->stepper->circuit, leaves, generations, middle);
	for (int i = 0; i < 4; i++) {
		hashes[i] = pool_hash(middle[i], LEAF_WORDS);
		PREFETCH(pool_home(&life->tree.leaves, hashes[i]));
	}
	for (int i = 0; i < 4; i++)
		parts[i] = tree_add_leaf(&life->tree, middle[i], hashes[i]);
	return join(life, parts);
}

static bool make_room(struct hashlife *life)
{
	const size_t wanted = (size_t)life->tree.nodes.count + SPARE_NODES;

	if (wanted <= life->cleared)
		return true;
	if (!RESERVE(life->results, life->capacity, wanted))
		return false;
	memset(life->results + life->cleared, 0, (wanted - life->cleared) * sizeof *life->results);
	life->cleared = wanted;
	return true;
}

/* What must be done now and then. Only here do squares get new numbers. */
static void do_chores(struct hashlife *life, int level)
{
	stepper_report(life->stepper, life->left, false);
	if (life->tree.failed || !keep_within_budget(life, level) || !make_room(life))
		life->halt = HALT_MEMORY;
	else if (life->work >= life->until)
		life->halt = HALT_WORK;
}

static uint32_t work_out(struct hashlife *life, int level, uint32_t node, int64_t generations);

static bool is_full(int level, int64_t generations)
{
	return level - 2 < 63 && generations == INT64_C(1) << (level - 2);
}

/* Replaces each of the first nodes of a job's parts with its result. False after a halt. */
static inline bool step_parts(struct hashlife *life, int level, uint32_t *parts, int count,
                              int64_t generations)
{
	const bool full = is_full(level, generations);

	for (int i = 0; i < count; i++) {
		uint64_t known = full ? life->results[parts[i]] : 0;

		if (known ||
		    (!full && memo_get(&life->short_results, parts[i], (uint64_t)generations, &known))) {
			parts[i] = (uint32_t)known - 1;
		} else if (parts[i]) {
			const uint32_t result = work_out(life, level, parts[i], generations);

			if (life->halt)
				return false;
			parts[i] = result;
		}
	}
	return true;
}

static uint32_t step_node(struct hashlife *life, int level, int64_t generations)
{
	struct job *const job = &life->jobs[level];
	const int64_t half = level - 3 < 63 ? INT64_C(1) << (level - 3) : INT64_MAX;
	uint64_t keys[9][NODE_WORDS];
	uint32_t parts[16];

	split_twice(life, job->node, parts);
	if (generations > half) {
		for (int i = 0; i < 4; i++) {
			job->parts[i / 2 * 6 + i % 2 * 2] = quarter(life, job->node, i / 2, i % 2);
			PREFETCH(life->results + job->parts[i / 2 * 6 + i % 2 * 2]);
		}
		/* The corners are the node's own quarters, so only the other five need looking up. */
		static const int others[5] = {1, 3, 4, 5, 7};
		uint32_t joined[5];

		for (int i = 0; i < 5; i++)
			set_key(keys[i], parts + others[i] + others[i] / 3, 4);
		join_all(life, keys, 5, joined);
		for (int i = 0; i < 5; i++)
			job->parts[others[i]] = joined[i];
		if (!step_parts(life, level - 1, job->parts, 9, half))
			return 0;
		generations -= half;
	} else {
		for (int i = 0; i < 9; i++) {
			const uint32_t *const first = parts + i + i / 3;

			set_key(keys[i],
			        (const uint32_t[]){quarter(life, first[0], 1, 1), quarter(life, first[1], 1, 0),
			                           quarter(life, first[4], 0, 1),
			                           quarter(life, first[5], 0, 0)},
			        2);
		}
		join_all(life, keys, 9, job->parts);
	}
	for (int i = 0; i < 4; i++)
		set_key(keys[i], job->parts + i + i / 2, 3);
	join_all(life, keys, 4, job->parts);
	return step_parts(life, level - 1, job->parts, 4, generations) ? join(life, job->parts) : 0;
}

static uint32_t work_out(struct hashlife *life, int level, uint32_t node, int64_t generations)
{
	struct job *const job = &life->jobs[level];

	job->node = node;
	if (++life->work % CHORE_INTERVAL == 0)
		do_chores(life, level);
	if (life->halt)
		return 0;
	const uint32_t result = level == BASE_LEVEL ? step_base(life, job->node, (int)generations)
	                                            : step_node(life, level, generations);

	if (life->tree.failed)
		life->halt = HALT_MEMORY;
	if (life->halt)
		return 0;
	if (is_full(level, generations))
		life->results[job->node] = result + 1;
	else if (!memo_put(&life->short_results, job->node, (uint64_t)generations,
	                   (uint64_t)result + 1))
		life->halt = HALT_MEMORY;
	return result;
}

enum halt hashlife_step(struct hashlife *life, int64_t generations, int64_t work, int64_t left)
{
	struct tree *const tree = &life->tree;

	if (!tree->root)
		return HALT_NONE;
	/* The cells go in the middle quarter, from which they cannot leave the middle half in time. */
	while (!tree->failed &&
	       (!tree_has_margin(tree) || tree->level < BASE_LEVEL - 1 ||
	        (tree->level - 2 < 63 && generations > INT64_C(1) << (tree->level - 2))))
		tree_grow(tree);
	tree_grow(tree);
	life->until = life->work + lesser(work, INT64_MAX - life->work);
	life->left = left;
	life->collections = 0;
	life->halt = tree->failed || !make_room(life) ? HALT_MEMORY : HALT_NONE;

	uint32_t root = (uint32_t)tree->root;

	if (!life->halt && step_parts(life, tree->level, &root, 1, generations)) {
		tree->root = root;
		tree->level--;
	}
	tree_trim(tree);
	return life->halt;
}

void hashlife_forget(struct hashlife *life)
{
	free(life->results);
	memo_free(&life->short_results);
	life->results = NULL;
	life->cleared = life->capacity = 0;
}

void hashlife_free(struct hashlife *life)
{
	hashlife_forget(life);
	tree_reset(&life->tree);
}
