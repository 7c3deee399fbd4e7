/* Places on the plane. Rows grow downward and columns rightward. */
#ifndef POINT_H
#define POINT_H

#include "base/number.h"

/* The place of one cell. As a shift, it is where that shift takes the cell at 0,0. */
struct point {
	int64_t row, column;
};

/* The size of a rectangle, wherever it lies. */
struct size {
	int64_t rows, columns;
};

/* Whether `a` comes before `b` in reading order: row by row, and from left to right in each. */
static inline bool point_before(struct point a, struct point b)
{
	return a.row < b.row || (a.row == b.row && a.column < b.column);
}

/* The shift that takes one point to another. */
static inline struct point shift_between(struct point from, struct point to)
{
	return (struct point){to.row - from.row, to.column - from.column};
}

static inline struct point point_moved(struct point point, struct point shift)
{
	return (struct point){point.row + shift.row, point.column + shift.column};
}

static inline struct point point_moved_back(struct point point, struct point shift)
{
	return (struct point){point.row - shift.row, point.column - shift.column};
}

/* Where a point lies on a torus of this size. */
static inline struct point point_wrapped(struct point point, struct size size)
{
	return (struct point){floor_modulo(point.row, size.rows),
	                      floor_modulo(point.column, size.columns)};
}

#endif
