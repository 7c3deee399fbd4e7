/*
 * A bounded world while it is stepped. There are two buffers: the front one holds the present
 * generation, and the next is computed into the back one. Then they swap roles.
 *
 * A margin runs round the cells of each buffer, so that every cell has eight neighbours and the
 * kernel needs no special case at an edge. Behind a wall the margin is dead. On a torus it is a
 * copy of the opposite edge:
 *
 *     i | g h i | g
 *     --+-------+--
 *     c | a b c | a
 *     f | d e f | d
 *     i | g h i | g
 *     --+-------+--
 *     c | a b c | a
 */
#ifndef BUFFERS_H
#define BUFFERS_H

#include "grid.h"
#include "step/stepper.h"

/* {0} is empty. */
struct buffers {
	const struct kernel *kernel;
	const struct circuit *circuit;
	int64_t rows, columns;
	bool wrap;     /* the world is a torus */
	size_t words;  /* in a row, rounded up to whole vectors */
	size_t stride; /* words from one row to the next: a row and its margin */

	uint64_t *cells[2]; /* row 0 of each buffer */
	int front;          /* which of the two holds the present generation */
	uint64_t *inside;   /* a mask as long as a row, with a 1 for each bit that is a cell */
	uint64_t *memory;   /* one allocation for the mask and both buffers, kept between worlds */
	size_t capacity;    /* its words */

	bool interleaved;           /* the rows are in the order of interleave.h, */
	size_t last_word, last_bit; /* and have their last cell here */
};

/* Copies a grid into the front buffer, and the other way. Each is false if memory runs out. */
bool buffers_load(struct buffers *buffers, const struct grid *grid, bool wrap,
                  const struct stepper *stepper);
bool buffers_store(const struct buffers *buffers, struct grid *grid);

/*
 * Computes one generation of the rows from `first` to before `end`, which have been stepped `done`
 * times since `front` was set. So it reads the front buffer if `done` is even, and else the back.
 */
void buffers_step_rows(const struct buffers *buffers, int done, int64_t first, int64_t end);

/* Interleaved rows are faster to step and slower to store. They stay so until the next load. */
bool buffers_can_interleave(const struct buffers *buffers);
void buffers_interleave(struct buffers *buffers);

void buffers_free(struct buffers *buffers);

/* The words of one buffer, without the margin above and below. */
static inline size_t buffers_words(const struct buffers *buffers)
{
	return (size_t)buffers->rows * buffers->stride;
}

#endif
