/*
 * The engine for a bounded world: one with walls, or a torus. Tools use it through step.h.
 *
 * The method is the textbook one. The world is kept in two buffers, and each generation is computed
 * from one into the other. It is fast because a cell is one bit, so that the kernel (see
 * kernel/circuit.h) works on 64 to 512 cells with each instruction.
 *
 *     bounded.c     the loop over generations. Start here
 *     buffers.c     the two buffers, and one generation of some of their rows
 *
 * Four more files only save time, and can be skipped at a first reading:
 *
 *     cycle.c       notices that the world repeats, so that whole periods can be skipped
 *     bands.c       steps a large world in pieces that fit the cache, on several threads
 *     strips.c      takes a tall world one generation on, in place
 *     interleave.c  puts the cells of wide rows in an order that is faster to step
 */
#ifndef BOUNDED_H
#define BOUNDED_H

#include "base/thread_pool.h"
#include "buffers.h"
#include "step/stepper.h"

/* {0} is empty. */
struct bounded {
	const struct stepper *stepper;
	struct buffers buffers;
	struct cycle cycle;
};

/* Copies the world's cells in, and the other way. Each is false if memory runs out. */
bool bounded_load(struct bounded *bounded, const struct world *world,
                  const struct stepper *stepper);
bool bounded_store(const struct bounded *bounded, struct grid *grid);

/* The pool may be NULL, to use the calling thread alone. */
void bounded_advance(struct bounded *bounded, int64_t generations, struct thread_pool *pool);

/* With fewer rows in a strip, more time goes to its two extra ones. */
enum { STRIP_ROWS = 128 };

/* Takes the world's own cells one generation on. False if memory runs out. */
bool step_in_strips(struct bounded *bounded, struct world *world, const struct stepper *stepper);

void bounded_free(struct bounded *bounded);

#endif
