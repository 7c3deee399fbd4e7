#include "place.h"

#include "bits.h"

#include <inttypes.h>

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
	if (pattern->last_may_be_end && bounded)
		range.end--;
	return range;
}

/* How far the cells move, as the corner of a box. */
static struct box shift_for(const struct pattern *pattern, struct range range, struct box size)
{
	const struct read_options *const options = pattern->options;
	struct box live = {0}, to = options->corner;

	if (!options->has_corner && (pattern->edge != EDGE_NONE || pattern_edge(pattern) == EDGE_NONE))
		return (struct box){0};
	for (const struct entry *entry = range.first; entry < range.end; entry++)
		live = box_union(live, span_box(entry->span));
	if (!options->has_corner) {
		to.top = (size.rows - live.rows) / 2;
		to.left = (size.columns - live.columns) / 2;
	}
	return (struct box){.top = to.top - live.top, .left = to.left - live.left};
}

static bool add_cells(struct pattern *pattern, struct box size, struct world *world,
                      struct error *error)
{
	const bool bounded = world->edge != EDGE_NONE;
	const struct range range = settle_ends(pattern, bounded, size);
	const struct box shift = shift_for(pattern, range, size);
	int64_t dropped = 0;

	for (const struct entry *entry = range.first; entry < range.end; entry++) {
		struct span span = entry->span;

		span.row += shift.top;
		span.column += shift.left;
		const uint64_t outside = bounded ? span.bits & ~span_within(span, size) : 0;

		if (outside && !pattern->options->crop)
			return fail(error, entry->line,
			            "cell %" PRId64 " %" PRId64 " is outside the %" PRId64 "x%" PRId64 " world",
			            span.row, span.column + lowest_bit(outside), size.rows, size.columns) ||
			       advise(error, "--size, --edge none or --crop");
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

bool place(struct pattern *pattern, struct world *world, struct error *error)
{
	const struct box size = pattern_size(pattern);

	world->generation = pattern->generation;
	world->rule = pattern->options->has_rule ? pattern->options->rule : pattern->rule;
	return world_reset(world, pattern_edge(pattern), size.rows, size.columns, error) &&
	       (!pattern->count || add_cells(pattern, size, world, error));
}
