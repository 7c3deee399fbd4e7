#include "hashlife.h"

enum {
	KERNEL_LEVEL = 6,    /* squares of 64x64 cells */
	CHECK_INTERVAL = 64, /* results between two checks of the limits on work and memory */
};

/* The generations of a full step at this level: a quarter of the side. At most INT64_MAX. */
static int64_t full_step(int level)
{
	return level - 2 < 63 ? INT64_C(1) << (level - 2) : INT64_MAX;
}

static bool is_full_step(int level, int64_t generations)
{
	return level - 2 < 63 && generations == full_step(level);
}

/* Gives each new node a result that is not known. False if memory has run out, here or before. */
static bool extend_results(struct hashlife *life)
{
	const size_t count = (size_t)life->tree.nodes.count + 1;

	if (count > life->result_count) {
		const size_t ahead = count + 9 * BATCH_NODES; /* so that this is seldom needed */

		if (!RESERVE(life->results, life->result_capacity, ahead))
			return false;
		memset(life->results + life->result_count, 0,
		       (ahead - life->result_count) * sizeof *life->results);
		life->results[0] = 0 + 1; /* the empty square stays empty */
		life->result_count = ahead;
	}
	return !life->tree.failed;
}

/* Replaces a node with its result, if that is known. */
static inline bool use_cached_result(const struct hashlife *life, int level, int64_t generations,
                                     uint32_t *node)
{
	uint64_t cached = 0;

	if (is_full_step(level, generations) || !*node)
		cached = life->results[*node];
	else
		memo_get(&life->short_results, *node, (uint64_t)generations, &cached);
	*node = cached ? (uint32_t)cached - 1 : *node;
	return cached;
}

/* The parts of the finished batch are the results of its nodes. False if memory runs out. */
static bool cache_results(struct hashlife *life, const struct batch *batch, int level,
                          int64_t generations)
{
	for (size_t i = 0; i < batch->count; i++) {
		const uint32_t cached = batch->parts[i] + 1;

		if (is_full_step(level, generations))
			life->results[batch->nodes[i]] = cached;
		else if (!memo_put(&life->short_results, batch->nodes[i], (uint64_t)generations, cached))
			return false;
	}
	return true;
}

/* Abandons the step, and returns false. */
static bool halt(struct hashlife *life, enum halt reason)
{
	life->halt = reason;
	return false;
}

/* Whether the step may go on. This is the only place where the collector renumbers squares. */
static bool check_limits(struct hashlife *life, struct batch *batch)
{
	if (life->work < life->next_check)
		return true;
	life->next_check = life->work + CHECK_INTERVAL;
	stepper_report(life->stepper, life->generations_left, false);
	if (!keep_within_budget(life, batch))
		return halt(life, HALT_MEMORY);
	return life->work < life->work_limit || halt(life, HALT_WORK);
}

static bool step_parts(struct hashlife *life, struct batch *above, int level, int64_t generations);

/* Computes and caches the results of a batch of nodes. False after a halt. */
static bool step_batch(struct hashlife *life, struct batch *batch, int level, int64_t generations)
{
	const int64_t half_step = full_step(level - 1);

	if (!check_limits(life, batch))
		return false;
	life->work += (int64_t)batch->count;
	if (level == KERNEL_LEVEL) {
		step_in_kernel(life, batch, (int)generations);
	} else {
		const int64_t first_round = generations > half_step ? half_step : 0;

		if (first_round)
			cut_nine_squares(life, batch);
		else
			cut_nine_middles(life, batch);
		if (first_round && !step_parts(life, batch, level - 1, first_round))
			return false;
		join_nine_into_four(life, batch);
		if (!step_parts(life, batch, level - 1, generations - first_round))
			return false;
	}
	join_four_into_one(life, batch);
	return (extend_results(life) && cache_results(life, batch, level, generations)) ||
	       halt(life, HALT_MEMORY);
}

static void add_once(struct batch *batch, uint32_t node)
{
	size_t i = 0;

	batch->nodes[batch->count] = node; /* so the search ends, at the latest, there */
	while (batch->nodes[i] != node)
		i++;
	batch->count += i == batch->count;
}

/* Replaces each part of a batch, a node of this level, with its result. False after a halt. */
static bool step_parts(struct hashlife *life, struct batch *above, int level, int64_t generations)
{
	struct batch unknown;
	uint16_t waiting[9 * BATCH_NODES]; /* the parts whose results `unknown` will give */

	if (!extend_results(life))
		return halt(life, HALT_MEMORY);
	unknown.above = above;
	for (size_t next = 0; next < above->part_count;) {
		size_t waiting_count = 0;

		unknown.count = unknown.part_count = 0;
		for (; next < above->part_count && unknown.count < life->batch_limit; next++) {
			if (!use_cached_result(life, level, generations, &above->parts[next])) {
				add_once(&unknown, above->parts[next]);
				waiting[waiting_count++] = (uint16_t)next;
			}
		}
		if (unknown.count && !step_batch(life, &unknown, level, generations))
			return false;
		for (size_t i = 0; i < waiting_count; i++)
			use_cached_result(life, level, generations, &above->parts[waiting[i]]);
	}
	return true;
}

/* Grows the root until the cells lie so far inside that they cannot leave its result. */
static void make_room_for_step(struct tree *tree, int64_t generations)
{
	while (!tree->failed && (!tree_has_margin(tree) || tree->level < KERNEL_LEVEL - 1 ||
	                         generations > full_step(tree->level)))
		tree_grow(tree);
	tree_grow(
		tree); /* the result is only the root's middle, so what was the root must become that */
}

/* Replaces the root with its result, unless the step halts. */
static void step_root(struct hashlife *life, int64_t generations, size_t batch_limit)
{
	struct tree *const tree = &life->tree;
	struct batch top;

	top.above = NULL;
	top.count = 0;
	top.part_count = 1;
	top.parts[0] = (uint32_t)tree->root;
	life->batch_limit = batch_limit;
	life->collections = 0;
	life->halt = HALT_NONE;
	if (step_parts(life, &top, tree->level, generations)) {
		tree->root = top.parts[0];
		tree->level--;
	}
}

enum halt hashlife_step(struct hashlife *life, int64_t generations, int64_t work,
                        int64_t generations_left)
{
	if (!life->tree.root)
		return HALT_NONE;
	life->work_limit = life->work + lesser(work, INT64_MAX - life->work);
	life->generations_left = generations_left;
	make_room_for_step(&life->tree, generations);
	step_root(life, generations, BATCH_NODES);

	/* The collector keeps the parts of all unfinished batches, so small ones need less memory. */
	if (life->halt == HALT_MEMORY && life->collections)
		step_root(life, generations, 1);
	tree_trim(&life->tree);
	return life->halt;
}

void hashlife_forget(struct hashlife *life)
{
	free(life->results);
	memo_free(&life->short_results);
	life->results = NULL;
	life->result_count = life->result_capacity = 0;
}

void hashlife_free(struct hashlife *life)
{
	hashlife_forget(life);
	tree_reset(&life->tree);
}
