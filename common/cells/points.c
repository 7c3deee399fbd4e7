#include "points.h"

#include "base/array.h"

void points_add(struct points *points, struct point point, struct error *error)
{
	if (RESERVE(points->at, points->capacity, points->count + 1))
		points->at[points->count++] = point;
	else
		fail_memory(error);
}

void points_add_span(struct points *points, struct span span, struct error *error)
{
	for (uint64_t bits = span.bits; bits; bits &= bits - 1)
		points_add(points, (struct point){span.row, span.column + lowest_bit(bits)}, error);
}

void points_from_cells(struct points *points, const struct cells *cells, struct error *error)
{
	points->count = 0;
	for (size_t i = 0; i < cells->count; i++)
		points_add_span(points, cells->spans[i], error);
}

#define TOP_LEFT_BIT 0400U

/* The points of one row that the sweep has not yet passed, as indices. */
struct range {
	size_t first, end;
};

/* Sweeps a row from left to right. `rows` are the points above it, in it and below it. */
static void visit_row(const struct point *at, int64_t row, struct range rows[3],
                      neighbourhood_visitor *visit, void *context)
{
	struct neighbourhood around;

	for (int64_t column = INT64_MIN / 2;; column++) {
		int64_t nearest = INT64_MAX;

		for (struct range *range = rows; range < rows + 3; range++) {
			while (range->first < range->end && at[range->first].column < column - 1)
				range->first++;
			if (range->first < range->end)
				nearest = lesser(nearest, at[range->first].column);
		}
		if (nearest == INT64_MAX)
			return;
		column = greater(column, nearest - 1); /* jumps over a gap */

		around.centre = (struct point){row, column};
		around.cells = 0;
		around.count = 0;
		for (int down = 0; down < 3; down++) {
			for (size_t i = rows[down].first; i < rows[down].end && at[i].column <= column + 1;
			     i++) {
				const unsigned bit = TOP_LEFT_BIT >> (3 * down + (at[i].column - column + 1));

				around.cells |= bit;
				around.bits[around.count] = bit;
				around.indices[around.count++] = i;
			}
		}
		visit(context, &around);
	}
}

void visit_neighbourhoods(const struct points *points, neighbourhood_visitor *visit, void *context)
{
	size_t first = 0; /* the first point that is not too far above the row */

	for (int64_t row = INT64_MIN / 2; first < points->count; row++) {
		struct range rows[3];
		size_t end = first;

		row = greater(row, points->at[first].row - 1); /* jumps over a gap */
		for (int down = 0; down < 3; down++) {
			rows[down].first = end;
			while (end < points->count && points->at[end].row == row - 1 + down)
				end++;
			rows[down].end = end;
		}
		first = rows[0].end;
		visit_row(points->at, row, rows, visit, context);
	}
}
