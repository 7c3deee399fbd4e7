/* Live cells at any coordinates, in memory that follows their number and not their spread. */
#ifndef CELLS_H
#define CELLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Up to 64 cells of one row: bit i is the cell at column + i. */
struct span {
	int64_t row, column;
	uint64_t bits;
};

/* A rectangle. {0} holds no cell. */
struct box {
	int64_t top, left, rows, columns;
};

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

void cells_free(struct cells *cells);

/* The bits of the span whose cells lie in the box. */
uint64_t span_within(struct span span, struct box box);

/* The least box around the cells of a span that has some. */
struct box span_box(struct span span);

/* The least box around both. */
struct box box_union(struct box a, struct box b);

#endif
