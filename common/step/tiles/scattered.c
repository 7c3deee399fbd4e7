/*
 * The list is in reading order, in spans of 64 cells. A window of three rows moves down it, and a
 * window of three spans along those rows. Both jump over the places where there is nothing.
 */
#include "scattered.h"

/* The spans of one row that the window has not yet passed. */
struct row {
	const struct span *next, *end;
};

/* The next generation of the 64 cells from `column` in the middle row. */
static uint64_t step_span(const struct row rows[3], int64_t column, const struct circuit *circuit)
{
	const uint64_t all_cells = UINT64_MAX;
	uint64_t window[3 * 3] = {0}, next = 0;

	for (int64_t i = 0; i < 3; i++)
		for (const struct span *span = rows[i].next;
		     span < rows[i].end && span->column <= column + 64; span++)
			window[3 * i + 1 + (span->column - column) / 64] = span->bits;
	const struct block middle = {
		.from = window + 4, .to = &next, .inside = &all_cells, .rows = 1, .words = 1, .stride = 3};

	kernel_64.step_block(circuit, &middle);
	return next;
}

/* Passes the spans that start before a column. Returns where the next starts, or INT64_MAX. */
static int64_t skip_to(struct row rows[3], int64_t column)
{
	int64_t nearest = INT64_MAX;

	for (struct row *row = rows; row < rows + 3; row++) {
		while (row->next < row->end && row->next->column < column)
			row->next++;
		if (row->next < row->end)
			nearest = lesser(nearest, row->next->column);
	}
	return nearest;
}

/* Steps the middle one of the three rows, wherever any of them has a span nearby. */
static bool step_row(int64_t row, struct row rows[3], struct cells *next,
                     const struct circuit *circuit)
{
	for (int64_t column = INT64_MIN / 2;; column += 64) {
		const int64_t nearest = skip_to(rows, column - 64);

		if (nearest == INT64_MAX)
			return true;
		column = greater(column, nearest - 64);
		if (!cells_add(next, (struct span){row, column, step_span(rows, column, circuit)}))
			return false;
	}
}

bool step_scattered(const struct cells *cells, struct cells *next, const struct circuit *circuit)
{
	const struct span *first = cells->spans; /* the first span that is not above the window */
	const struct span *const end = cells->count ? first + cells->count : first;

	for (int64_t row = INT64_MIN / 2; first != end; row++) {
		const struct span *span = first;
		struct row rows[3];

		row = greater(row, first->row - 1);
		for (int i = 0; i < 3; i++) {
			rows[i].next = span;
			while (span < end && span->row == row - 1 + i)
				span++;
			rows[i].end = span;
		}
		first = rows[0].end;
		if (!step_row(row, rows, next, circuit))
			return false;
	}
	return true;
}
