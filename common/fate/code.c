/* Of all phases in all eight orientations, the shortest code wins, and then the lowest. */
#include "code.h"

#include "base/array.h"
#include "cells/apgcode.h"
#include "cells/flip.h"
#include "points.h"

#include <inttypes.h>
#include <stdio.h>

enum { PREFIX_SIZE = 24 };

struct search {
	struct points phase, flipped;
	char *best, *other; /* the cells of a code, without its prefix */
	size_t best_length, best_capacity, other_capacity;
};

/* False if the code could be too long, or on a failure. */
static bool try_phase(struct search *search, const struct cells *cells, struct error *error)
{
	const struct box box = cells_box(cells);
	const struct points *const phase = &search->phase;

	points_from_cells(&search->phase, cells, error);
	const double size = apgcode_size(phase->count, box);

	if (size > LONGEST_CODE || failed(error))
		return false;
	if (!RESERVE(search->flipped.at, search->flipped.capacity, phase->count) ||
	    !RESERVE(search->best, search->best_capacity, (size_t)size + 1) ||
	    !RESERVE(search->other, search->other_capacity, (size_t)size + 1))
		return fail_memory(error);
	for (unsigned flips = 0; flips < ORIENTATIONS; flips++) {
		for (size_t i = 0; i < phase->count; i++) {
			const struct point cell = {phase->at[i].row - box.top, phase->at[i].column - box.left};

			search->flipped.at[i] = flip_point(cell, box_size(box), flips);
		}
		const size_t length = apgcode_write(search->flipped.at, phase->count, search->other);

		if (length < search->best_length ||
		    (length == search->best_length && strcmp(search->other, search->best) < 0)) {
			memcpy(search->best, search->other, length + 1);
			search->best_length = length;
		}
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
	free(search.flipped.at);
	free(search.best);
	free(search.other);
	return code;
}
