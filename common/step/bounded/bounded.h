/* The engine for a world with walls, or a torus. Use it through step.h. */
#ifndef BOUNDED_H
#define BOUNDED_H

#include "base/thread_pool.h"
#include "buffers.h"
#include "step/stepper.h"

struct bounded {
	const struct stepper *stepper;
	struct sides sides;

	/* The watch for a repeat, in generations since the load. */
	uint64_t *mark;
	int64_t age, mark_age, period;
};

/* False if memory runs out. */
bool bounded_load(struct bounded *bounded, const struct world *world,
                  const struct stepper *stepper);
void bounded_advance(struct bounded *bounded, int64_t generations, struct thread_pool *pool);
void bounded_free(struct bounded *bounded);

#endif
