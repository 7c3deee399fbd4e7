/* The plain model that the fast code is tested against, and seeded random inputs for it. */
#ifndef NAIVE_H
#define NAIVE_H

#include "world/world.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* A byte a cell. It stands for the plane too, if its walls are out of reach. */
struct naive {
	int rows, columns;
	int64_t top, left;
	enum edge edge;
	struct rule rule;
	unsigned char *cells;
};

extern long comparisons;

int below(int limit);

/* Exits with 1. */
_Noreturn void give_up(const char *what);

static inline void need(bool done, const char *what)
{
	if (!done)
		give_up(what);
}

struct rule some_rule(enum edge edge);
struct naive soup(int rows, int columns, int margin, enum edge edge, struct rule rule);
unsigned char *cell(const struct naive *naive, int row, int column);
void naive_advance(struct naive *naive, int64_t generations);
void to_world(const struct naive *naive, struct world *world);

/* Exits with 1 at a difference. */
void compare(const struct naive *naive, const struct world *world, const char *what);

#endif
