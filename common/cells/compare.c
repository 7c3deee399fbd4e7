/* Looking cells up in a list, and comparing two lists. */
#include "cells.h"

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
