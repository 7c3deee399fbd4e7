#include "stages.h"

#include <inttypes.h>
#include <stdio.h>

/* The free cells that a suggested world leaves between the pattern and its walls. */
enum { MARGIN = 16 };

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
	const bool may_swap = !options->xy && !pattern->names_axes;

	if (pattern->origin != ORIGIN_UNSTATED || options->has_corner)
		return "";
	if (!options->base && box_holds(world, from_one))
		return "--base 1 if the pairs count from 1";
	if (may_swap && box_holds(world, box_transposed(live)))
		return "--xy if the column comes first";
	if (!options->base && may_swap && box_holds(world, box_transposed(from_one)))
		return "--xy --base 1 if they are x,y from 1";
	return "";
}

/* A world that holds the cells with a margin, where it can have one. 0 by 0 if there is none. */
static struct size larger_world(const struct pattern *pattern, struct box live)
{
	const struct size size = final_size(pattern), none = {0, 0};
	const struct point corner =
		needs_centring(pattern) ? (struct point){MARGIN, MARGIN} : box_corner(live);
	struct size larger = {greater(size.rows, corner.row + live.rows + MARGIN),
	                      greater(size.columns, corner.column + live.columns + MARGIN)};

	if (pattern->stated_size.rows > 0 && !pattern->options->has_corner)
		larger = pattern->stated_size;
	if (corner.row < 0 || corner.column < 0 || larger.rows > MAX_AREA / larger.columns)
		return none;
	return larger;
}

static void add_hint(struct error *error, const char *hint)
{
	const struct error before = *error;

	if (*hint)
		advise(error, "%s%s%s", before.advice, before.advice[0] ? ", or " : "", hint);
}

/*
 * Every hint keeps all the cells, so --crop is not among them. The plane is safest, and is first.
 */
bool fail_outside(const struct pattern *pattern, struct box live, const struct entry *at_fault,
                  struct error *error)
{
	const bool plane_will_do = !pattern->needs_bounds && !rule_lives(&pattern->world->rule, 0);
	const bool touches_top_or_left = !needs_centring(pattern) && (live.top == 0 || live.left == 0);
	const struct size larger = larger_world(pattern, live);

	describe_outside(pattern, live, at_fault, error);
	if (plane_will_do)
		add_hint(error,
		         pattern->options->has_size ? "--edge none in place of --size" : "--edge none");
	/* A larger size adds room only below and to the right. */
	if (larger.rows > 0 && !(touches_top_or_left && plane_will_do)) {
		char hint[64];

		snprintf(hint, sizeof hint, "--size %" PRId64 "x%" PRId64, larger.rows, larger.columns);
		add_hint(error, hint);
	}
	add_hint(error, coordinate_hint(pattern, live));
	if (pattern->may_not_be_pairs && !pattern->options->format && *error->advice) {
		const struct error before = *error;

		advise(error, "%s; but only if the file is pairs, and no picture", before.advice);
	}
	return false;
}
