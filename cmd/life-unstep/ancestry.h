/*
 * The search for a frame's ancestors, as a problem for the solver (solve/problem.h). The first
 * layer is the ancestor, and the goal is the frame. In a bounded world the region is the whole
 * world. On the plane it is the frame's box with a margin.
 */
#ifndef ANCESTRY_H
#define ANCESTRY_H

#include "solve/problem.h"

/* Start from {0}, and free the problem. */
struct ancestry {
	struct problem problem;
	struct point corner; /* of the region, in the frame's world */
};

/* The ancestors of a frame, this many generations back. It refuses more than MOST_UNKNOWNS. */
bool ancestry_set(struct ancestry *ancestry, const struct world *frame, int64_t generations,
                  int64_t margin, struct error *error);

/*
 * Changes a problem of one layer on the plane, so that the outermost cells of the region, and all
 * beyond, may become anything. Any parent, cut down to the region, solves this looser problem. So
 * if it has no solution, the frame has no parent of any size.
 */
void ancestry_open_rim(struct ancestry *ancestry);

/* A solver that gives each ancestor once. A negative limit is none. NULL with the error set. */
struct solver *ancestry_solver(const struct ancestry *ancestry, struct solver_options options,
                               int64_t max_population, struct error *error);

#endif
