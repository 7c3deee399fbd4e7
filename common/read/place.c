#include "place.h"

#include "explain.h"
#include "world/edit.h"
#include "world/walk.h"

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

/* How far the cells move, as the corner of a box. */
static struct box shift_for(const struct pattern *pattern, struct box live, struct box size)
{
	struct box to = pattern->options->corner;

	if (pattern_is_centred(pattern))
		to = (struct box){.top = (size.rows - live.rows) / 2,
		                  .left = (size.columns - live.columns) / 2};
	else if (!pattern->options->has_corner)
		return pattern->centred && pattern->edge != EDGE_NONE
		           ? (struct box){.top = pattern->rows / 2, .left = pattern->columns / 2}
		           : (struct box){0};
	return (struct box){.top = to.top - live.top, .left = to.left - live.left};
}

static bool add_cells(struct pattern *pattern, struct box size, struct world *world,
                      struct error *error)
{
	const bool bounded = world->edge != EDGE_NONE;
	const struct range range = settle_ends(pattern, bounded, size);
	const struct box shift = shift_for(
		pattern,
		pattern->options->has_corner || pattern_is_centred(pattern) ? live_box(range) : size, size);
	int64_t dropped = 0;

	for (const struct entry *entry = range.first; entry < range.end; entry++) {
		struct span span = span_moved(entry->span, box_corner(shift));
		const uint64_t outside = bounded ? span.bits & ~span_within(span, size) : 0;

		if (outside && !pattern->options->crop) {
			const struct box live =
				box_union(box_moved(live_box(range), box_corner(shift)), world_box(world));

			span.bits = outside;
			return explain_outside(pattern, (struct entry){span, entry->line}, live, error);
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
	const struct box live = world_box(world);
	const struct box shift = shift_for(pattern, live, size);
	const struct box kept = {-shift.top, -shift.left, size.rows, size.columns};
	struct world tree = {0};

	if (pattern_edge(pattern) == EDGE_NONE)
		return check_plane_rule(world->rule, 0, error) &&
		       (!(shift.top | shift.left) || world_move(world, box_corner(shift), error));
	if (!box_holds(kept, live) && !pattern->options->crop)
		return explain_outside(pattern, (struct entry){0}, box_moved(live, box_corner(shift)),
		                       error);
	if (!box_holds(kept, live))
		pattern_note(pattern, 0, "cropped the live cells outside the world");
	world_swap_cells(world, &tree);
	if (world_reset(world, pattern_edge(pattern), size.rows, size.columns, error))
		for (struct walk walk = walk_start(&tree, kept, error); walk_next(&walk);)
			world_add(world, span_moved(walk.span, box_corner(shift)), error);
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
