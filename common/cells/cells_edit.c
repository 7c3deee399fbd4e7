#include "cells.h"

#include <stdlib.h>

/* Spans of one square of 64x64 cells come together, in this order. */
static int compare_squares(const void *first, const void *second)
{
	const struct span *const a = first, *const b = second;

	return a->row / 64 != b->row / 64 ? order(a->row, b->row) : order(a->column, b->column);
}

/* Adds the transpose of some spans that lie in one square. */
static bool add_square(struct cells *to, const struct span *first, const struct span *end)
{
	uint64_t columns[64] = {0}, used = 0;
	bool has_memory = true;

	for (const struct span *span = first; span < end; span++) {
		for (uint64_t bits = span->bits; bits; bits &= bits - 1)
			columns[lowest_bit(bits)] |= UINT64_C(1) << span->row % 64;
		used |= span->bits;
	}
	for (; used; used &= used - 1)
		has_memory &= cells_add(to, (struct span){first->column + lowest_bit(used),
		                                          first->row / 64 * 64, columns[lowest_bit(used)]});
	return has_memory;
}

static bool is_one_square(const struct cells *cells)
{
	for (size_t i = 0; i < cells->count; i++)
		if (cells->spans[i].row >= 64 || cells->spans[i].column > 0)
			return false;
	return true;
}

bool cells_transpose(struct cells *to, struct cells *from)
{
	struct span *const spans = from->spans;

	if (!is_one_square(from))
		qsort(spans, from->count, sizeof *spans, compare_squares);
	bool has_memory = true;

	to->count = 0;
	for (size_t first = 0, end = 0; first < from->count; first = end) {
		while (end < from->count && compare_squares(&spans[first], &spans[end]) == 0)
			end++;
		has_memory &= add_square(to, spans + first, spans + end);
	}
	cells_sort(to);
	cells_sort(from);
	return has_memory;
}
