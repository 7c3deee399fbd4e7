#include "cells.h"

#include "base/array.h"

#include <string.h>

static int compare_places(const void *first, const void *second)
{
	return span_order(*(const struct span *)first, *(const struct span *)second);
}

/* Adds a span that starts at a multiple of 64. If the last one is at the same place, they merge. */
static inline bool add_aligned(struct cells *cells, struct span span)
{
	if (!span.bits)
		return true;
	struct span *const last = cells->count ? &cells->spans[cells->count - 1] : NULL;

	if (last && last->row == span.row && last->column == span.column) {
		last->bits |= span.bits;
		return true;
	}
	if (!RESERVE(cells->spans, cells->capacity, cells->count + 1))
		return false;
	cells->spans[cells->count++] = span;
	return true;
}

bool cells_add(struct cells *cells, struct span span)
{
	const int64_t offset = (int64_t)((uint64_t)span.column % 64), start = span.column - offset;
	const uint64_t overflow =
		offset ? span.bits >> (64 - offset) : 0; /* into the next 64 columns */

	return add_aligned(cells, (struct span){span.row, start, span.bits << offset}) &&
	       add_aligned(cells, (struct span){span.row, start + 64, overflow});
}

bool cells_copy(struct cells *to, const struct cells *from)
{
	to->count = 0;
	if (!from->count)
		return true;
	if (!RESERVE(to->spans, to->capacity, from->count))
		return false;
	memcpy(to->spans, from->spans, from->count * sizeof *from->spans);
	to->count = from->count;
	return true;
}

static bool is_canonical(const struct cells *cells)
{
	for (size_t i = 1; i < cells->count; i++)
		if (span_order(cells->spans[i - 1], cells->spans[i]) >= 0)
			return false;
	return true;
}

void cells_sort(struct cells *cells)
{
	const size_t count = cells->count;

	if (is_canonical(cells))
		return;
	qsort(cells->spans, count, sizeof *cells->spans, compare_places);
	cells->count = 0;
	for (size_t i = 0; i < count; i++)
		add_aligned(cells, cells->spans[i]); /* merges in place, so it cannot fail */
}

size_t cells_search(const struct cells *cells, struct point point)
{
	size_t first = 0, end = cells->count;

	while (first < end) {
		const size_t middle = first + (end - first) / 2;
		const struct span span = cells->spans[middle];

		if (point_before((struct point){span.row, span.column}, point))
			first = middle + 1;
		else
			end = middle;
	}
	return first;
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

void cells_free(struct cells *cells)
{
	free(cells->spans);
	*cells = (struct cells){0};
}
