/* The plain model that the fast code is tested against, and seeded random inputs for it. */
#ifndef NAIVE_H
#define NAIVE_H

#include "world/world.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* A world with a byte for each cell. It can stand for the plane, if nothing reaches its walls. */
struct naive {
	int rows, columns;
	int64_t top, left; /* where its first cell lies on the plane */
	enum edge edge;
	struct rule rule;
	unsigned char *cells;
};

/* How many have been made. A driver prints it, so that a test that compared nothing is seen. */
extern long comparisons;

/* A random number from 0 to limit - 1. The sequence is the same in every run. */
int below(int limit);

/* Prints what failed, and exits with 1. `need` does so unless `done` is true. */
_Noreturn void give_up(const char *what);

static inline void need(bool done, const char *what)
{
	if (!done)
		give_up(what);
}

/* A random rule that is allowed with this edge. */
struct rule some_rule(enum edge edge);

/* Random cells that keep `margin` cells away from the edges. The caller frees `cells`. */
struct naive soup(int rows, int columns, int margin, enum edge edge, struct rule rule);

unsigned char *cell(const struct naive *naive, int row, int column);
void naive_advance(struct naive *naive, int64_t generations);
void to_world(const struct naive *naive, struct world *world);

/* Exits with 1 unless the two have the same cells. `what` goes into the message. */
void compare(const struct naive *naive, const struct world *world, const char *what);

#endif
