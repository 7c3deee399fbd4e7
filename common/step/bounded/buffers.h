/*
 * How a bounded world lies in memory while it is stepped. It is kept twice, as two sides, and each
 * generation is computed from one into the other. A margin runs round each side, so the kernel
 * needs no special case at an edge: behind a wall the margin is dead, and on a torus it is a copy
 * of the opposite edge.
 */
#ifndef SIDES_H
#define SIDES_H

#include "grid.h"
#include "step/kernel/kernel.h"

enum { WIDE = 16 }; /* words in a row that is worth weaving, and has the margin for it */

struct sides {
	const struct kernel *kernel;
	bool wrap, woven;
	int64_t rows, columns;
	size_t last_word, last_bit; /* where a woven row has its last cell */
	size_t words, stride;       /* in a row, as whole vectors: without and with its margin */

	uint64_t *memory; /* holds the next two */
	uint64_t *inside; /* the bits of a row that are cells */
	uint64_t *cells[2];
	size_t capacity;
	int now; /* the side that holds this generation */
};

/* False if memory runs out. */
bool sides_load(struct sides *sides, const struct grid *grid, bool wrap,
                const struct kernel *kernel);
bool sides_store(const struct sides *sides, struct grid *grid);

/* Brings the margin up to date with the rows from `first` to before `end`. */
void sides_fill_margin(const struct sides *sides, int side, int64_t first, int64_t end);

/* Puts the rows in the order of weave.h, which is faster to step and slower to store. */
void sides_weave(struct sides *sides);

void sides_free(struct sides *sides);

static inline uint64_t *sides_row(const struct sides *sides, int side, int64_t row)
{
	return sides->cells[side] + row * (int64_t)sides->stride;
}

/* The words of one side. */
static inline size_t sides_words(const struct sides *sides)
{
	return (size_t)sides->rows * sides->stride;
}

#endif
