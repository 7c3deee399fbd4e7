#include "place.h"

#include "world/edit.h"
#include "world/walk.h"

#include <inttypes.h>
#include <stdio.h>

/* The entries that are cells. */
struct range {
	const struct entry *first, *end;
};

/* The first and the last of a list of pairs may be no cells. */
static struct range settle_ends(struct pattern *pattern, bool bounded, struct box size)
{
	struct range range = {pattern->entries, pattern->entries + pattern->count};

	if (pattern->first_may_be_size) {
		const struct entry *const first = range.first;

		if (bounded && !span_within(first->span, size)) {
			advise(pattern_note(pattern, first->line, "skipped the first pair as a size"),
			       "--size to set the world's");
			range.first++;
		} else {
			advise(pattern_note(pattern, first->line,
			                    "took the first pair for a cell, but it may be a size"),
			       "--skip %" PRId64, first->line);
		}
	}
	if (pattern->last_may_be_end && bounded && range.first < range.end)
		range.end--;
	return range;
}

static struct box live_box(struct range range)
{
	struct box live = {0};

	for (const struct entry *entry = range.first; entry < range.end; entry++)
		live = box_union(live, span_box(entry->span));
	return live;
}

/* What comes from the plane is centred in a bounded world. */
static bool is_centred(const struct pattern *pattern)
{
	return !pattern->options->has_corner && pattern->edge == EDGE_NONE &&
	       pattern_edge(pattern) != EDGE_NONE;
}

/* How far the cells move, as the corner of a box. */
static struct box shift_for(const struct pattern *pattern, struct box live, struct box size)
{
	struct box to = pattern->options->corner;

	if (!pattern->options->has_corner && !is_centred(pattern)) {
		if (pattern->centred && pattern->edge != EDGE_NONE)
			return (struct box){.top = pattern->rows / 2, .left = pattern->columns / 2};
		return (struct box){0};
	}
	if (is_centred(pattern))
		to = (struct box){.top = (size.rows - live.rows) / 2,
		                  .left = (size.columns - live.columns) / 2};
	return (struct box){.top = to.top - live.top, .left = to.left - live.left};
}

/* The options of pairs that would bring these cells into the world. */
static const char *pair_advice(const struct read_options *options, struct box live, struct box size)
{
	static const char *const ways[] = {"--base 1, ", "--xy, ", "--xy --base 1, "};

	for (int way = 1; way <= 3; way++) {
		const int base = way & 1;
		const struct box moved = {live.top - base, live.left - base, live.rows, live.columns};
		const struct box swapped = {moved.left, moved.top, moved.columns, moved.rows};

		if (!(base && options->base) && !(way & 2 && options->xy) &&
		    box_holds(size, way & 2 ? swapped : moved))
			return ways[way - 1];
	}
	return "";
}

/* `live` is where the cells would lie, and `cell` is the first that is outside, if it has bits. */
static bool fail_outside(const struct pattern *pattern, struct entry cell, struct box live,
                         struct error *error)
{
	const struct box size = pattern_size(pattern);
	const int64_t bottom = live.top + live.rows, right = live.left + live.columns;
	const struct box enough = is_centred(pattern) ? live : (struct box){0, 0, bottom, right};
	const int64_t rows = greater(enough.rows, size.rows),
				  columns = greater(enough.columns, size.columns);
	const bool given = pattern->pairs && !pattern->options->has_corner;
	char larger[64] = "";

	if (is_centred(pattern))
		fail(error, 0,
		     "the pattern is %" PRId64 "x%" PRId64 ", too large for the %" PRId64 "x%" PRId64
		     " world",
		     live.rows, live.columns, size.rows, size.columns);
	else if (!cell.span.bits)
		fail(error, 0,
		     "cells span %" PRId64 " %" PRId64 " to %" PRId64 " %" PRId64 ", outside the %" PRId64
		     "x%" PRId64 " world",
		     live.top, live.left, bottom - 1, right - 1, size.rows, size.columns);
	else
		fail(error, cell.line,
		     "cell %" PRId64 " %" PRId64 " is outside the %" PRId64 "x%" PRId64
		     " world; cells span %" PRId64 " %" PRId64 " to %" PRId64 " %" PRId64,
		     cell.span.row, cell.span.column + lowest_bit(cell.span.bits), size.rows, size.columns,
		     live.top, live.left, bottom - 1, right - 1);
	if ((is_centred(pattern) || (live.top >= 0 && live.left >= 0)) && rows <= MAX_AREA / columns)
		snprintf(larger, sizeof larger, "--size %" PRId64 "x%" PRId64 ", ", rows, columns);
	return advise(error, "%s%s%s or --crop", given ? pair_advice(pattern->options, live, size) : "",
	              larger,
	              pattern->options->has_size ? "--edge none in place of --size," : "--edge none");
}

static bool add_cells(struct pattern *pattern, struct box size, struct world *world,
                      struct error *error)
{
	const bool bounded = world->edge != EDGE_NONE;
	const struct range range = settle_ends(pattern, bounded, size);
	const struct box shift = shift_for(
		pattern, pattern->options->has_corner || is_centred(pattern) ? live_box(range) : size,
		size);
	int64_t dropped = 0;

	for (const struct entry *entry = range.first; entry < range.end; entry++) {
		struct span span = entry->span;

		span.row += shift.top;
		span.column += shift.left;
		const uint64_t outside = bounded ? span.bits & ~span_within(span, size) : 0;

		if (outside && !pattern->options->crop) {
			struct box live = live_box(range);

			live.top += shift.top;
			live.left += shift.left;
			live = box_union(live, world_box(world));
			return fail_outside(pattern,
			                    (struct entry){{span.row, span.column, outside}, entry->line}, live,
			                    error);
		}
		if (outside)
			dropped += count_bits(outside);
		span.bits ^= outside;
		if ((!bounded && !check_box(span_box(span), entry->line, error)) ||
		    !world_add(world, span, error))
			return false;
	}
	if (dropped)
		pattern_note(pattern, 0, "cropped %" PRId64 " live cell%s outside the world", dropped,
		             dropped == 1 ? "" : "s");
	world_sort(world);
	return true;
}

/* A tree is placed whole, and listed only where it goes into a bounded world. */
static bool place_tree(struct pattern *pattern, struct box size, struct world *world,
                       struct error *error)
{
	struct box live = world_box(world);
	const struct box shift = shift_for(pattern, live, size);
	const struct box kept = {-shift.top, -shift.left, size.rows, size.columns};
	struct world tree = {0};

	if (pattern_edge(pattern) == EDGE_NONE)
		return check_plane_rule(world->rule, 0, error) &&
		       (!(shift.top | shift.left) || world_move(world, shift.top, shift.left, error));
	if (!box_holds(kept, live) && !pattern->options->crop) {
		live.top += shift.top;
		live.left += shift.left;
		return fail_outside(pattern, (struct entry){0}, live, error);
	}
	if (!box_holds(kept, live))
		pattern_note(pattern, 0, "cropped the live cells outside the world");
	world_swap_cells(world, &tree);
	if (world_reset(world, pattern_edge(pattern), size.rows, size.columns, error))
		for (struct walk walk = walk_start(&tree, kept, error); walk_next(&walk);)
			world_add(world,
			          (struct span){walk.span.row + shift.top, walk.span.column + shift.left,
			                        walk.span.bits},
			          error);
	world_free(&tree);
	return !failed(error);
}

bool place_early(struct pattern *pattern, struct error *error)
{
	const struct box size = pattern_size(pattern);

	if (pattern->edge == EDGE_NONE || pattern_edge(pattern) == EDGE_NONE ||
	    pattern->options->has_size || pattern->options->has_corner)
		return true;
	pattern->direct = true;
	pattern->shift = shift_for(pattern, size, size);
	return world_reset(pattern->source, pattern_edge(pattern), size.rows, size.columns, error);
}

bool place(struct pattern *pattern, struct world *world, struct error *error)
{
	const struct read_options *const options = pattern->options;
	const struct box size = pattern_size(pattern);

	world->generation = pattern->generation;
	world->rule = options->has_rule ? options->rule : pattern->rule;
	if (pattern->in_source)
		place_tree(pattern, size, world, error);
	else if ((pattern->direct ||
	          world_reset(world, pattern_edge(pattern), size.rows, size.columns, error)) &&
	         pattern->count)
		add_cells(pattern, size, world, error);
	return !failed(error) && (!options->tree || world_to_tree(world, error)) &&
	       (!options->list || world_to_list(world, error));
}
