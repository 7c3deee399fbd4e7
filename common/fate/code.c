/* Of all phases in all eight orientations, the shortest code wins, and then the first in ASCII. */
#include "objects.h"

#include "base/array.h"
#include "cells/apgcode.h"
#include "cells/flip.h"
#include "fate.h"

#include <inttypes.h>
#include <stdio.h>

enum { PREFIX_SIZE = 24, HALF_TURN = FLIP_LEFT_RIGHT | FLIP_UP_DOWN };

struct search {
	struct points phase; /* in reading order, with their box at 0,0 */
	struct size size;    /* of that box */
	char *best, *other;  /* the cells of a code, without its prefix */
	size_t best_length, best_capacity, other_capacity;
};

static void reverse(struct point *first, struct point *end)
{
	for (; end - first > 1; first++) {
		const struct point cell = *--end;

		*end = *first;
		*first = cell;
	}
}

static int compare_points(const void *first, const void *second)
{
	const struct point *const a = first, *const b = second;

	return a->row != b->row ? order(a->row, b->row) : order(a->column, b->column);
}

/* Flips the phase, and puts it back in reading order. Only the diagonal flip needs a sort. */
static void flip_phase(struct search *search, unsigned flips)
{
	struct point *const cells = search->phase.at, *const end = cells + search->phase.count;

	for (struct point *cell = cells; cell < end; cell++)
		*cell = flip_point(*cell, search->size, flips);
	if (flips == FLIP_DIAGONAL) {
		search->size = (struct size){search->size.columns, search->size.rows};
		qsort(cells, search->phase.count, sizeof *cells, compare_points);
	} else if (flips == HALF_TURN) {
		reverse(cells, end);
	} else {
		for (struct point *first = cells, *next = cells; first < end; first = next) {
			while (next < end && next->row == first->row)
				next++;
			reverse(first, next);
		}
	}
}

static void try_orientation(struct search *search)
{
	const size_t length = apgcode_write(search->phase.at, search->phase.count, search->other);

	if (length < search->best_length ||
	    (length == search->best_length && strcmp(search->other, search->best) < 0)) {
		memcpy(search->best, search->other, length + 1);
		search->best_length = length;
	}
}

/* False if the code could be too long, or on a failure. */
static bool try_phase(struct search *search, const struct cells *cells, struct error *error)
{
	/* Made one after another, these flips lead through the other seven orientations. */
	static const unsigned flips[ORIENTATIONS - 1] = {
		HALF_TURN, FLIP_LEFT_RIGHT, HALF_TURN, FLIP_DIAGONAL, HALF_TURN, FLIP_LEFT_RIGHT, HALF_TURN,
	};
	const struct box box = cells_box(cells);

	search->size = box_size(box);
	search->phase.count = 0;
	for (size_t i = 0; i < cells->count; i++)
		points_add_span(&search->phase,
		                span_moved(cells->spans[i], (struct point){-box.top, -box.left}), error);
	const double size = apgcode_size(search->phase.count, box);

	if (size > (double)LONGEST_CODE || failed(error))
		return false;
	if (!RESERVE(search->best, search->best_capacity, (size_t)size + 1) ||
	    !RESERVE(search->other, search->other_capacity, (size_t)size + 1))
		return fail_memory(error);
	try_orientation(search);
	for (size_t i = 0; i < ORIENTATIONS - 1; i++) {
		flip_phase(search, flips[i]);
		try_orientation(search);
	}
	return true;
}

static void write_prefix(char prefix[PREFIX_SIZE], const struct cells *cells, struct motion motion)
{
	if (motion_shifts(motion))
		snprintf(prefix, PREFIX_SIZE, "xq%" PRId64 "_", motion.period);
	else if (motion.period > 1)
		snprintf(prefix, PREFIX_SIZE, "xp%" PRId64 "_", motion.period);
	else
		snprintf(prefix, PREFIX_SIZE, "xs%" PRId64 "_", cells_population(cells));
}

char *canonical_code(struct sandbox *sandbox, const struct cells *cells, struct motion motion)
{
	struct search search = {.best_length = SIZE_MAX};
	char prefix[PREFIX_SIZE] = UNKNOWN_CODE;
	bool fits;

	sandbox_load(sandbox, cells);
	do
		fits = try_phase(&search, sandbox_cells(sandbox), sandbox->error);
	while (fits && sandbox->age + 1 < motion.period && sandbox_step(sandbox, NO_CEILING));

	if (fits)
		write_prefix(prefix, cells, motion);
	const char *const body = fits ? search.best : "";
	const size_t size = strlen(prefix) + strlen(body) + 1;
	char *const code = failed(sandbox->error) ? NULL : malloc(size);

	if (code)
		snprintf(code, size, "%s%s", prefix, body);
	else
		fail_memory(sandbox->error);
	free(search.phase.at);
	free(search.best);
	free(search.other);
	return code;
}
