#include "cells.h"

#include "base/array.h"

static int compare_places(const void *first, const void *second)
{
	return span_order(*(const struct span *)first, *(const struct span *)second);
}

static bool add_aligned(struct cells *cells, struct span span)
{
	if (!span.bits)
		return true;
	if (cells->count && compare_places(&cells->spans[cells->count - 1], &span) == 0) {
		cells->spans[cells->count - 1].bits |= span.bits;
		return true;
	}
	if (!RESERVE(cells->spans, cells->capacity, cells->count + 1))
		return false;
	cells->spans[cells->count++] = span;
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

struct box cells_box(const struct cells *cells)
{
	struct box box = {0};

	for (size_t i = 0; i < cells->count; i++)
		box = box_union(box, span_box(cells->spans[i]));
	return box;
}

int64_t cells_population(const struct cells *cells)
{
	int64_t population = 0;

	for (size_t i = 0; i < cells->count; i++)
		population += count_bits(cells->spans[i].bits);
	return population;
}

bool cells_equal(const struct cells *a, int64_t down, int64_t right, const struct cells *b)
{
	size_t next = 0;
	struct span other = {0};

	for (size_t i = 0; i < a->count; i++) {
		for (struct span span = a->spans[i]; span.bits; span.bits &= span.bits - 1) {
			if (!other.bits && next < b->count)
				other = b->spans[next++];
			if (!other.bits || span.row + down != other.row ||
			    span.column + lowest_bit(span.bits) + right !=
			        other.column + lowest_bit(other.bits))
				return false;
			other.bits &= other.bits - 1;
		}
	}
	return !other.bits && next == b->count;
}

void cells_free(struct cells *cells)
{
	free(cells->spans);
	*cells = (struct cells){0};
}
