#include "outside.h"

#include <inttypes.h>
#include <stdio.h>

static void describe_outside(const struct pattern *pattern, struct box live,
                             const struct entry *at_fault, struct error *error)
{
	const struct size size = final_size(pattern);
	char world[64], extent[112];

	snprintf(world, sizeof world, "the %" PRId64 "x%" PRId64 " world", size.rows, size.columns);
	snprintf(extent, sizeof extent, "cells span %" PRId64 " %" PRId64 " to %" PRId64 " %" PRId64,
	         live.top, live.left, live.top + live.rows - 1, live.left + live.columns - 1);
	if (needs_centring(pattern)) {
		fail(error, 0, "the pattern is %" PRId64 "x%" PRId64 ", too large for %s", live.rows,
		     live.columns, world);
	} else if (at_fault) {
		const struct point cell = span_first_cell(at_fault->span);

		fail(error, at_fault->line, "cell %" PRId64 " %" PRId64 " is outside %s; %s", cell.row,
		     cell.column, world, extent);
	} else {
		fail(error, 0, "%s, outside %s", extent, world);
	}
}

/* Another way to understand the coordinates that would make the cells fit, or "". */
static const char *coordinate_hint(const struct pattern *pattern, struct box live)
{
	const struct read_options *const options = pattern->options;
	const struct box world = box_at((struct point){0, 0}, final_size(pattern));
	const struct box from_one = box_moved(live, (struct point){-1, -1});

	if (pattern->origin != ORIGIN_UNSTATED || options->has_corner)
		return "";
	if (!options->base && box_holds(world, from_one))
		return "--base 1, ";
	if (!options->xy && box_holds(world, box_transposed(live)))
		return "--xy, ";
	if (!options->base && !options->xy && box_holds(world, box_transposed(from_one)))
		return "--xy --base 1, ";
	return "";
}

bool fail_outside(const struct pattern *pattern, struct box live, const struct entry *at_fault,
                  struct error *error)
{
	const struct size size = final_size(pattern);
	const struct point corner = needs_centring(pattern) ? (struct point){0, 0} : box_corner(live);
	const int64_t rows = greater(size.rows, corner.row + live.rows);
	const int64_t columns = greater(size.columns, corner.column + live.columns);
	char larger[64] = "";

	describe_outside(pattern, live, at_fault, error);
	if (corner.row >= 0 && corner.column >= 0 && rows <= MAX_AREA / columns)
		snprintf(larger, sizeof larger, "--size %" PRId64 "x%" PRId64 ", ", rows, columns);
	return advise(error, "%s%s--edge none%s or --crop", coordinate_hint(pattern, live), larger,
	              pattern->options->has_size ? " in place of --size," : "");
}
