/*
 * The work between the recursive calls of hashlife.h: each function makes the parts of a batch for
 * the next round. If memory runs out they set tree.failed, and the parts are then meaningless.
 */
#ifndef ROUNDS_H
#define ROUNDS_H

#include "hashlife.h"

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

#endif
