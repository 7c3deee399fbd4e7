/* Boxes, which are rectangles of cells, and spans, which carry up to 64 cells in one value. */
#ifndef BOX_H
#define BOX_H

#include "base/bits.h"
#include "base/number.h"
#include "point.h"

/*
 * Up to 64 cells of one row: if bit i is 1, the cell at column + i is live.
 * So {3, 10, 0x5} is the cells 3,10 and 3,12.
 */
struct span {
	int64_t row, column;
	uint64_t bits;
};

/* A rectangle. The empty one is {0}, so `rows` tells whether a box is empty. */
struct box {
	int64_t top, left, rows, columns;
};

/* A box that holds every cell of any world, and is small enough that its sums do not overflow. */
#define EVERYWHERE ((struct box){INT64_MIN / 4, INT64_MIN / 4, INT64_MIN / -2, INT64_MIN / -2})

static inline struct span span_of_cell(struct point cell)
{
	return (struct span){cell.row, cell.column, 1};
}

/* The leftmost cell of a span that has some. `span.bits &= span.bits - 1` removes that cell. */
static inline struct point span_first_cell(struct span span)
{
	return (struct point){span.row, span.column + lowest_bit(span.bits)};
}

/* Compares the places of two spans in reading order, giving -1, 0 or 1 as qsort wants. */
static inline int span_order(struct span a, struct span b)
{
	return a.row != b.row ? order(a.row, b.row) : order(a.column, b.column);
}

/* The bits of the span whose cells lie in the box. */
static inline uint64_t span_within(struct span span, struct box box)
{
	if (span.row < box.top || span.row - box.top >= box.rows)
		return 0;
	const int64_t before = box.left - span.column; /* how many bits lie left of the box */

	return span.bits & low_bits(before + box.columns) & ~low_bits(before);
}

/* The least box around the cells of a span that has some. */
static inline struct box span_box(struct span span)
{
	const int first = lowest_bit(span.bits);

	return (struct box){span.row, span.column + first, 1, highest_bit(span.bits) - first + 1};
}

/* The least box around both. */
static inline struct box box_union(struct box a, struct box b)
{
	if (!a.rows || !b.rows)
		return a.rows ? a : b;
	const int64_t top = lesser(a.top, b.top), left = lesser(a.left, b.left);

	return (struct box){top, left, greater(a.top + a.rows, b.top + b.rows) - top,
	                    greater(a.left + a.columns, b.left + b.columns) - left};
}

static inline struct box box_at(struct point corner, struct size size)
{
	return (struct box){corner.row, corner.column, size.rows, size.columns};
}

static inline struct point box_corner(struct box box)
{
	return (struct point){box.top, box.left};
}

static inline struct size box_size(struct box box)
{
	return (struct size){box.rows, box.columns};
}

static inline struct box box_moved(struct box box, struct point shift)
{
	return (struct box){box.top + shift.row, box.left + shift.column, box.rows, box.columns};
}

/* With so many more cells on each side. */
static inline struct box box_grown(struct box box, int64_t margin)
{
	return (struct box){box.top - margin, box.left - margin, box.rows + 2 * margin,
	                    box.columns + 2 * margin};
}

static inline struct span span_moved(struct span span, struct point shift)
{
	return (struct span){span.row + shift.row, span.column + shift.column, span.bits};
}

static inline int64_t area_of(struct box box)
{
	return box.rows * box.columns;
}

/* The cell of a box that has this number in reading order, from 0. */
static inline struct point box_cell(struct box box, int64_t number)
{
	return (struct point){box.top + number / box.columns, box.left + number % box.columns};
}

/* The reverse: the number of a cell that lies in the box. */
static inline int64_t box_index(struct box box, struct point cell)
{
	return (cell.row - box.top) * box.columns + cell.column - box.left;
}

/* With rows and columns swapped. */
static inline struct box box_transposed(struct box box)
{
	return (struct box){box.left, box.top, box.columns, box.rows};
}

/* The intersection of two boxes. */
static inline struct box box_overlap(struct box a, struct box b)
{
	const int64_t top = greater(a.top, b.top), bottom = lesser(a.top + a.rows, b.top + b.rows);
	const int64_t left = greater(a.left, b.left);
	const int64_t right = lesser(a.left + a.columns, b.left + b.columns);

	if (top >= bottom || left >= right)
		return (struct box){0};
	return (struct box){top, left, bottom - top, right - left};
}

/* Whether `inner` lies wholly in `outer`. An empty box lies in any. */
static inline bool box_holds(struct box outer, struct box inner)
{
	return !inner.rows || (inner.top >= outer.top && inner.left >= outer.left &&
	                       inner.top + inner.rows <= outer.top + outer.rows &&
	                       inner.left + inner.columns <= outer.left + outer.columns);
}

#endif
