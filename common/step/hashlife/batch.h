/* The helpers that hashlife.c calls while it steps a batch of nodes. */
#ifndef BATCH_H
#define BATCH_H

#include "hashlife.h"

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
