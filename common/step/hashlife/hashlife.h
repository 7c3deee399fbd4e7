/* The engine for what repeats on the plane, in space or in time: Gosper's HashLife. */
#ifndef HASHLIFE_H
#define HASHLIFE_H

#include "base/memo.h"
#include "step/stepper.h"
#include "tree/tree.h"

/* The highest level of a root: above MAX_LEVEL, with room for a step of 2^63 generations. */
enum { TOP_LEVEL = 67 };

/* The squares that the step of one node is working on. */
struct job {
	uint32_t node, parts[9];
};

enum halt { HALT_NONE, HALT_WORK, HALT_MEMORY };

/* Start from hashlife_free, set the stepper, and fill the tree. */
struct hashlife {
	const struct stepper *stepper;
	struct tree tree;

	uint32_t *results; /* for each node, 1 more than its result after a full step, or 0 */
	size_t cleared, capacity;
	struct memo short_results; /* for a node and fewer generations */

	struct job jobs[TOP_LEVEL + 1]; /* for each level, from the root's down to the one at work */
	int64_t work, until;            /* results worked out so far, and at which to give up */
	int64_t left;                   /* for the watcher */
	int collections;                /* in this step */
	enum halt halt;
};

/*
 * Advances the root, unless that takes more than `work` new results or more memory than the options
 * allow. Then the root stays, and what was worked out is kept for another try. `left` is how many
 * generations the whole advance still has.
 */
enum halt hashlife_step(struct hashlife *life, int64_t generations, int64_t work, int64_t left);

/* Frees the results, and keeps the tree. */
void hashlife_forget(struct hashlife *life);

void hashlife_free(struct hashlife *life);

#endif
