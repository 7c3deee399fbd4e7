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

#include "base/thread_pool.h"
#include "grid.h"
#include "step/stepper.h"

#include <stddef.h>
#include <stdint.h>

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

	bool interleaved;           /* the rows are in the order of interleave.c, */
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

/*
 * cycle.c: a bounded world has only so many states, so in the end it repeats. To notice that, we
 * keep a snapshot of an earlier generation and compare later ones with it, as in Brent's algorithm.
 * Once two are equal, the generations between them are a period, and any number of periods can be
 * skipped. That is why 10^15 generations of a small world take no longer than a few thousand.
 */

/* {0} has seen nothing yet. */
struct cycle {
	int64_t age;          /* generations stepped since the load; the caller adds to it */
	uint64_t *snapshot;   /* the cells at an earlier age, or NULL */
	int64_t snapshot_age; /* that age */
	int64_t period;       /* 0 until one is found. It need not be the least one */
};

/* Compares the cells at the present age with the snapshot, and now and then takes a new one. */
void cycle_check(struct cycle *cycle, const uint64_t *cells, size_t words);

/* Forgets the snapshot, but not a period that was found. */
void cycle_drop_snapshot(struct cycle *cycle);

/* Forgets everything, and frees the memory. */
void cycle_reset(struct cycle *cycle);

/*
 * bands.c: a world that does not fit the processor's cache would be fetched from memory once in
 * every generation. So it is cut into bands of rows, and each band is taken many generations on
 * while it is in the cache. (The usual name is temporal blocking.)
 *
 * A row's next generation needs the rows above and below it. A band on its own therefore has one
 * row less at each end with every generation. That leaves a wedge undone at each seam between two
 * bands, and the wedges are filled in afterwards:
 *
 *     generation 3    s s B B B B s s s s B B B B s s
 *     generation 2    s B B B B B B s s B B B B B B s      B: first, band by band
 *     generation 1    B B B B B B B B B B B B B B B B      s: then, seam by seam
 *                     rows ->
 *
 * No band needs another band, and no seam another seam, so threads can share out both.
 */

/* The most generations that a band is taken on at a time. */
enum { PASS_GENERATIONS = 32 };

/* Whether the world is large enough to gain from bands. */
bool bands_are_useful(const struct buffers *buffers);

/* Does what buffers_step_rows would for all rows, in each of up to PASS_GENERATIONS generations. */
void bands_step(const struct buffers *buffers, int generations, struct thread_pool *pool);

/*
 * interleave.c: a second order for the cells of a row, which is faster to step.
 *
 * In the plain order of grid.h, a cell's left and right neighbours are the next bits. To line them
 * up with the cell, the kernel must shift every word both ways and carry a bit in from the next
 * word. In an interleaved row they are the same bit of the vectors before and after, so it only
 * loads those. Without this order, a long run of a 4096x4096 world takes 1.2 times as long.
 *
 * In a row of W words, bit 0 of the words holds the first W columns, bit 1 the next W, and so on.
 * Those W columns run through the first lane of all the vectors, then through the second lane, and
 * so on. With three vectors of two lanes, bit 0 holds these columns, and bit 1 those from 6 to 11:
 *
 *              margin   vector 0   vector 1   vector 2   margin
 *     lane 0     .         0          1          2         3
 *     lane 1     2         3          4          5         6
 */

struct row_shape {
	size_t words; /* in a row, without its margin */
	size_t lanes; /* words in a vector */
};

/* The word of an interleaved row that holds a column. Its bit there is column / shape.words. */
static inline size_t interleaved_word(struct row_shape shape, int64_t column)
{
	const size_t vectors = shape.words / shape.lanes, place = (size_t)column % shape.words;

	return place % vectors * shape.lanes + place / vectors;
}

/* Reads a plain row, and one word past its end. It does not fill the margin. */
void interleave_row(uint64_t *interleaved, const uint64_t *plain, struct row_shape shape);

/* Adds the cells of an interleaved row to a row of the grid. Only the bits `inside` are cells. */
void deinterleave_row(struct grid *grid, int64_t row, const uint64_t *interleaved,
                      const uint64_t *inside, struct row_shape shape);

#endif
