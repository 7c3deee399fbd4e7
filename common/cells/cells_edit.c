#include "cells.h"
#include "flip.h"

#include <stdlib.h>

void cells_append(struct cells *to, const struct cells *from, struct point shift,
                  struct error *error)
{
	for (size_t i = 0; i < from->count; i++)
		if (!cells_add(to, span_moved(from->spans[i], shift)))
			fail_memory(error);
}

void cells_remove(struct cells *cells, const struct cells *other)
{
	size_t kept = 0;

	for (size_t i = 0; i < cells->count; i++) {
		struct span span = cells->spans[i];

		span.bits &= ~cells_bits_at(other, (struct point){span.row, span.column});
		if (span.bits)
			cells->spans[kept++] = span;
	}
	cells->count = kept;
}

bool cells_to_origin(const struct cells *cells, struct cells *moved, struct error *error)
{
	const struct point shift = shift_between(box_corner(cells_box(cells)), (struct point){0, 0});

	moved->count = 0;
	cells_append(moved, cells, shift, error);
	return !failed(error);
}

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

/* It leaves both lists out of order. */
static bool transpose(struct cells *to, struct cells *from)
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
	return has_memory;
}

bool cells_transpose(struct cells *to, struct cells *from)
{
	const bool has_memory = transpose(to, from);

	cells_sort(to);
	cells_sort(from);
	return has_memory;
}

/* Swaps the halves of the word, then those of each half, and so on. */
static uint64_t reversed(uint64_t bits)
{
	uint64_t low = UINT32_MAX;

	for (int width = 32; width > 0; width /= 2, low ^= low << width)
		bits = (bits & low) << width | (bits >> width & low);
	return bits;
}

bool cells_flip(struct cells *cells, struct size size, unsigned flips)
{
	struct cells other = {0};
	bool has_memory = flips & FLIP_DIAGONAL ? transpose(&other, cells) : cells_copy(&other, cells);

	size = flip_size(size, flips);
	cells->count = 0;
	for (size_t i = 0; i < other.count; i++) {
		struct span span = other.spans[i];

		if (flips & FLIP_UP_DOWN)
			span.row = size.rows - 1 - span.row;
		if (flips & FLIP_LEFT_RIGHT)
			span = (struct span){span.row, size.columns - 64 - span.column, reversed(span.bits)};
		has_memory &= cells_add(cells, span);
	}
	cells_free(&other);
	return has_memory;
}
