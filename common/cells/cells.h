/*
 * A pattern on the unbounded plane cannot be kept in a grid: two gliders may be 10^18 cells apart.
 * So we keep a sorted list of just the live cells, whose memory depends on their number and not on
 * how far apart they are. Each entry is a span, which holds up to 64 cells of one row as bits.
 *
 * This folder has that list, and the geometry that all other code shares:
 *
 *     point.h     a cell's place, a shift, and a size
 *     box.h       rectangles and spans
 *     points.h    cells one by one, and their neighbourhoods
 *     flip.h      turns and mirrors
 *     symmetry.h  the sets of those that leave a pattern as it is
 *     combine.h   or, and, xor and minus
 *     apgcode.h   the short code by which Catagolue names an object
 *     known.h     well-known patterns, by name and by code
 */
#ifndef CELLS_H
#define CELLS_H

#include "base/error.h"
#include "box.h"

#include <stddef.h>

/*
 * {0} is an empty list. No span in it is empty, and each starts at a column that is a multiple of
 * 64. The list is in canonical form if its spans are in reading order, with no two at one place.
 * Then equal sets of cells have equal lists.
 */
struct cells {
	struct span *spans;
	size_t count, capacity;
};

/*
 * Adds a span, which may start at any column. Adding cells in reading order keeps the list in
 * canonical form; after any other order, call cells_sort. False if memory runs out.
 */
bool cells_add(struct cells *cells, struct span span);

/* Replaces the cells of `to`. False if memory runs out. */
bool cells_copy(struct cells *to, const struct cells *from);

/* Puts the list in canonical form. */
void cells_sort(struct cells *cells);

/* In a canonical list, the index of the first span that does not start before this point. */
size_t cells_search(const struct cells *cells, struct point point);

/* In a canonical list, the 64 cells that start at this point, as the bits of a span. */
uint64_t cells_bits_at(const struct cells *cells, struct point point);

/* The bounding box: the least rectangle around the cells. */
struct box cells_box(const struct cells *cells);
int64_t cells_population(const struct cells *cells);

/* Whether `a`, moved by so much, is `b`. Both must be in canonical form. */
bool cells_equal(const struct cells *a, int64_t down, int64_t right, const struct cells *b);

/* The size of the spans. As bytes, a canonical list can be a key or be hashed. */
static inline size_t cells_bytes(const struct cells *cells)
{
	return cells->count * sizeof *cells->spans;
}

void cells_free(struct cells *cells);

/* cells_edit.c */

/* Appends cells, shifted. An empty list is then in order, but another may need cells_sort. */
void cells_append(struct cells *to, const struct cells *from, struct point shift,
                  struct error *error);

/* Takes the other cells out of a list. Both must be in order. */
void cells_remove(struct cells *cells, const struct cells *other);

/* Gives the same cells with their box at 0,0. False if the error is set, now or before. */
bool cells_to_origin(const struct cells *cells, struct cells *moved, struct error *error);

/*
 * Makes `to` the cells with rows and columns swapped. They must have no negative row or column, and
 * `from` ends as it was. False if memory runs out.
 */
bool cells_transpose(struct cells *to, struct cells *from);

/*
 * Turns or mirrors cells in a rectangle at 0,0 (flip.h), and leaves them unsorted. False if memory
 * runs out.
 */
bool cells_flip(struct cells *cells, struct size size, unsigned flips);

#endif
