#include "cells.h"

#include "array.h"
#include "bits.h"
#include "number.h"

static int compare_places(const void *first, const void *second)
{
	const struct span *const a = first, *const b = second;

	return a->row != b->row ? order(a->row, b->row) : order(a->column, b->column);
}

static bool add_aligned(struct cells *cells, struct span span)
{
	if (!span.bits)
		return true;
	if (cells->count && compare_places(&cells->spans[cells->count - 1], &span) == 0) {
		cells->spans[cells->count - 1].bits |= span.bits;
		return true;
	}
	struct span *const spans =
		array_reserve(cells->spans, &cells->capacity, cells->count + 1, sizeof *spans);

	if (!spans)
		return false;
	cells->spans = spans;
	spans[cells->count++] = span;
	return true;
}

bool cells_add(struct cells *cells, struct span span)
{
	const int64_t start = floor_divide(span.column, 64) * 64;
	const int64_t offset = span.column - start;

	return add_aligned(cells, (struct span){span.row, start, span.bits << offset}) &&
	       add_aligned(cells, (struct span){span.row, start + 64, span.bits >> 1 >> (63 - offset)});
}

void cells_sort(struct cells *cells)
{
	const size_t count = cells->count;
	size_t sorted = 1;

	while (sorted < count && compare_places(&cells->spans[sorted - 1], &cells->spans[sorted]) < 0)
		sorted++;
	if (sorted >= count)
		return;
	qsort(cells->spans, count, sizeof *cells->spans, compare_places);
	cells->count = 0;
	for (size_t i = 0; i < count; i++)
		add_aligned(cells, cells->spans[i]); /* merges in place, so it cannot fail */
}

void cells_free(struct cells *cells)
{
	free(cells->spans);
	*cells = (struct cells){0};
}

uint64_t span_within(struct span span, struct box box)
{
	if (span.row < box.top || span.row - box.top >= box.rows)
		return 0;
	const int64_t before = box.left - span.column;

	return span.bits & low_bits(before + box.columns) & ~low_bits(before);
}

struct box span_box(struct span span)
{
	const int first = lowest_bit(span.bits);

	return (struct box){span.row, span.column + first, 1, highest_bit(span.bits) - first + 1};
}

struct box box_union(struct box a, struct box b)
{
	if (!a.rows || !b.rows)
		return a.rows ? a : b;
	const int64_t top = lesser(a.top, b.top), left = lesser(a.left, b.left);

	return (struct box){top, left, greater(a.top + a.rows, b.top + b.rows) - top,
	                    greater(a.left + a.columns, b.left + b.columns) - left};
}
