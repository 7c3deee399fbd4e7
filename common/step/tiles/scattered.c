#include "scattered.h"

/* The spans of one row that are still in reach. */
struct row {
	const struct span *at, *end;
};

/* Steps each word of a row that has a span in the three `rows` beside, above or below it. */
static bool step_row(int64_t row, struct row rows[3], struct cells *next,
                     const struct circuit *circuit)
{
	for (int64_t column = INT64_MIN / 2;; column += 64) {
		uint64_t words[3][3] = {{0}}, result;
		int64_t nearest = INT64_MAX;

		for (struct row *line = rows; line < rows + 3; line++) {
			while (line->at < line->end && line->at->column < column - 64)
				line->at++;
			nearest = line->at < line->end ? lesser(nearest, line->at->column) : nearest;
		}
		if (nearest == INT64_MAX)
			return true;
		column = greater(column, nearest - 64);
		for (int i = 0; i < 3; i++)
			for (const struct span *span = rows[i].at;
			     span < rows[i].end && span->column <= column + 64; span++)
				words[i][(span->column - column) / 64 + 1] = span->bits;
		kernel_64.step_block(circuit, &(struct block){(uint64_t *)words + 4, &result,
		                                              &(uint64_t){UINT64_MAX}, 1, 1, 3, false});
		if (!cells_add(next, (struct span){row, column, result}))
			return false;
	}
}

bool step_scattered(const struct cells *cells, struct cells *next, const struct circuit *circuit)
{
	const struct span *first = cells->spans, *const last = first + cells->count;

	for (int64_t row = INT64_MIN / 2; first < last; row++) {
		struct row rows[3];
		const struct span *end = first;

		row = greater(row, first->row - 1);
		for (int i = 0; i < 3; i++) {
			for (rows[i].at = end; end < last && end->row == row - 1 + i;)
				end++;
			rows[i].end = end;
		}
		first = rows[0].end;
		if (!step_row(row, rows, next, circuit))
			return false;
	}
	return true;
}
