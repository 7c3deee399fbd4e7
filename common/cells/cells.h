/* Live cells at any coordinates, in memory that follows their number and not their spread. */
#ifndef CELLS_H
#define CELLS_H

#include "box.h"

#include <stddef.h>

/*
 * No span is empty, and each starts at a multiple of 64. Cells added in reading order, or sorted
 * afterwards, are in canonical form: equal sets of cells have equal spans.
 */
struct cells {
	struct span *spans;
	size_t count, capacity;
};

/* Adds a span that starts at any column. False if memory runs out. */
bool cells_add(struct cells *cells, struct span span);

/* Puts the cells in reading order, each once. */
void cells_sort(struct cells *cells);

struct box cells_box(const struct cells *cells);
int64_t cells_population(const struct cells *cells);

/* Whether `a`, moved by so much, is `b`. Both must be in canonical form. */
bool cells_equal(const struct cells *a, int64_t down, int64_t right, const struct cells *b);

void cells_free(struct cells *cells);

#endif
