/* The engine for a world with walls, or a torus. Use it through step.h. */
#ifndef BOUNDED_H
#define BOUNDED_H

#include "crew.h"
#include "kernel.h"
#include "world.h"

struct bounded {
	const struct kernel *kernel;
	struct circuit circuit;
	bool wrap;
	int64_t rows, columns;
	size_t words, stride; /* in a row, as whole vectors: without and with its margin */

	uint64_t *memory; /* holds the next two */
	uint64_t *inside; /* the bits of a row that are cells */
	uint64_t *sides[2];
	size_t capacity;
	int now; /* the side that holds this generation */

	/* The watch for a repeat, in generations since the load. */
	uint64_t *mark;
	int64_t age, mark_age, period;
};

/* False if memory runs out. */
bool bounded_load(struct bounded *bounded, const struct world *world, const struct kernel *kernel);
bool bounded_store(const struct bounded *bounded, struct grid *grid);

void bounded_advance(struct bounded *bounded, int64_t generations, struct crew *crew);
void bounded_free(struct bounded *bounded);

#endif
