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

uint64_t cells_bits_at(const struct cells *cells, struct point point)
{
	/* One span may start up to 63 columns before the point, and one up to 63 after it. */
	size_t i = cells_search(cells, (struct point){point.row, point.column - 63});
	uint64_t bits = 0;

	for (; i < cells->count && cells->spans[i].row == point.row; i++) {
		const int64_t offset = cells->spans[i].column - point.column;

		if (offset > 63)
			break;
		bits |= offset < 0 ? cells->spans[i].bits >> -offset : cells->spans[i].bits << offset;
	}
	return bits;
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

/* A shift changes how the cells fall into spans, so the lists are compared cell by cell. */
bool cells_equal(const struct cells *a, int64_t down, int64_t right, const struct cells *b)
{
	struct span other = {0}; /* the cells of b's current span that are not yet matched */
	size_t next = 0;         /* b's next span */

	for (size_t i = 0; i < a->count; i++) {
		for (struct span span = a->spans[i]; span.bits; span.bits &= span.bits - 1) {
			if (!other.bits && next == b->count)
				return false;
			if (!other.bits)
				other = b->spans[next++];
			const struct point mine = span_first_cell(span), theirs = span_first_cell(other);

			if (mine.row + down != theirs.row || mine.column + right != theirs.column)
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
