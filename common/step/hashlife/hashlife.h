/*
 * The engine for what repeats on the plane, in space or in time: Bill Gosper's HashLife.
 *
 * The cells are in a quadtree in which equal squares are one node (tree/tree.h). A cell's influence
 * travels one cell a generation. So a square of side 4s decides what its middle, of side 2s, will
 * be for the next s generations, whatever lies around it. That later middle is the node's result.
 * It is computed once and then cached, however often and wherever the square occurs. A regular
 * pattern is made of few distinct squares, so it can go billions of generations in a moment.
 *
 * A result comes from thirteen results of the level below, in two rounds:
 *
 *     # # . .                          1. Cut the node into 4x4 parts. Nine overlapping squares are
 *     # # . .       # . .                 made of 2x2 of those; the first is drawn with #. Their
 *     . . . .  ->   . . .  ->  . .        results are 3x3 parts, s/2 generations on.
 *     . . . .       . . .      . .     2. Four squares overlap in those. Their results, another
 *                                         s/2 generations on, are the quarters of ours.
 *
 * That is a full step, of s generations. For s/2 or fewer, the first round advances nothing: it
 * only cuts out the nine middles. A square of 64x64 cells is faster to step in the kernel than to
 * look up in parts, so the recursion ends there.
 *
 *     hashlife.c  the recursion, and the cache of results
 *     rounds.c    cutting squares apart and joining them, for each round
 *     collect.c   the garbage collector, which keeps within the memory budget
 */
#ifndef HASHLIFE_H
#define HASHLIFE_H

#include "base/memo.h"
#include "step/stepper.h"
#include "tree/tree.h"

/*
 * Nearly all the time goes to waiting for memory, since a hash table is read at random. A processor
 * can wait for many reads at once. So nodes of one level are stepped in batches of up to this many,
 * and each round starts the reads of the whole batch before it uses any.
 */
enum { BATCH_NODES = 32 };

/* Nodes whose results are being computed. The recursion makes a stack of these. */
struct batch {
	struct batch *above; /* the batch that needs these results, or NULL */
	size_t count;
	uint32_t nodes[BATCH_NODES];

	/* For each node in turn, the 9, 4 or 1 squares of the present round, or their results. */
	size_t part_count;
	uint32_t parts[9 * BATCH_NODES];
};

/* Why a step was abandoned. */
enum halt { HALT_NONE, HALT_WORK, HALT_MEMORY };

/* To start, call hashlife_free, set the stepper, and fill the tree. */
struct hashlife {
	const struct stepper *stepper;
	struct tree tree;

	/* Each result is cached as its number in the tree plus 1, so that 0 can mean "not known". */
	uint32_t *results; /* of full steps, indexed by node */
	size_t result_count, result_capacity;
	struct memo short_results; /* of shorter steps, by node and generations */

	int64_t work; /* the results computed so far, counted again if they were forgotten */

	/* The present step. */
	size_t batch_limit;       /* the most nodes in a batch */
	int64_t work_limit;       /* it halts when `work` reaches this */
	int64_t next_check;       /* the `work` at which the limits are next checked */
	int64_t generations_left; /* for the progress callback */
	int collections;
	enum halt halt;
};

/*
 * Advances the tree, unless that takes more than `work` new results, or more memory than the
 * options allow. Then the cells stay as they were, and the results so far are kept for another try.
 * `generations_left` are those of the whole advance, for the progress callback.
 */
enum halt hashlife_step(struct hashlife *life, int64_t generations, int64_t work,
                        int64_t generations_left);

/* Frees the cached results, and keeps the tree. */
void hashlife_forget(struct hashlife *life);

/* Frees both, and leaves an empty tree. */
void hashlife_free(struct hashlife *life);

/* The helpers that hashlife.c calls while it steps a batch of nodes. */

/*
 * rounds.c: the work between the recursive calls of hashlife.h. Each function makes the parts of a
 * batch for the next round. If memory runs out they set tree.failed, and the parts are then
 * meaningless.
 */

/* The first round of a step that is over half a full one: nine overlapping squares of each node. */
void cut_nine_squares(struct hashlife *life, struct batch *batch);

/* The first round of a shorter step: the middles of those nine. */
void cut_nine_middles(struct hashlife *life, struct batch *batch);

/* The second round: four overlapping squares from each nine parts. */
void join_nine_into_four(struct hashlife *life, struct batch *batch);

/* The end: one square from each four parts. */
void join_four_into_one(struct hashlife *life, struct batch *batch);

/* In place of both rounds, for nodes of 64x64 cells: the four leaves of each result. */
void step_in_kernel(struct hashlife *life, struct batch *batch, int generations);

/*
 * collect.c: HashLife's garbage collector. Left alone, HashLife would keep every square that it has
 * ever seen. All but a few of them can be computed again, so forgetting them costs only time.
 */

/*
 * If the memory budget is used up, frees the squares that neither the root nor an unfinished batch
 * needs, and renumbers the others. `batch` is the innermost one. False if the budget is too small.
 */
bool keep_within_budget(struct hashlife *life, struct batch *batch);

#endif
