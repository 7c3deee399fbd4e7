#include "stages.h"

#include "world/edit.h"
#include "world/walk.h"

#include <inttypes.h>

/* The least box around the live cells, in the file's coordinates. */
static struct box live_box(const struct pattern *pattern)
{
	struct box box = {0};

	if (pattern->is_tree)
		return world_box(pattern->world);
	if (pattern->fills_grid)
		box = box_moved(world_box(pattern->world),
		                shift_between(pattern->shift, (struct point){0, 0}));
	for (size_t i = 0; i < pattern->count; i++)
		box = box_union(box, span_box(pattern->entries[i].span));
	return box;
}

/* The shift from the file's coordinates to the world's. */
static struct point choose_shift(const struct pattern *pattern)
{
	if (pattern->options->has_corner)
		return shift_between(box_corner(live_box(pattern)), pattern->options->corner);
	if (needs_centring(pattern)) {
		const struct size size = final_size(pattern);
		const struct box live = live_box(pattern);
		const struct point corner = {(size.rows - live.rows) / 2,
		                             (size.columns - live.columns) / 2};

		return shift_between(box_corner(live), corner);
	}
	if (pattern->origin == ORIGIN_CENTRE && pattern->edge != EDGE_NONE)
		return (struct point){pattern->size.rows / 2, pattern->size.columns / 2};
	return (struct point){0, 0};
}

static bool make_empty_world(const struct pattern *pattern, struct error *error)
{
	const struct size size = final_size(pattern);

	return world_reset(pattern->world, final_edge(pattern), size.rows, size.columns, error);
}

bool place_while_reading(const struct text *text, struct pattern *pattern, struct error *error)
{
	const struct size size = final_size(pattern);
	const bool shift_depends_on_cells = pattern->options->has_corner || needs_centring(pattern);

	if (final_edge(pattern) == EDGE_NONE || shift_depends_on_cells)
		return true;
	/* A size that a file only claims must cost nothing, so the file must be as long as the grid. */
	const int64_t row_bytes = (int64_t)(grid_stride(size.columns) * sizeof(uint64_t));

	if (row_bytes > (text->end - text->next) / size.rows)
		return true;
	pattern->fills_grid = true;
	pattern->shift = choose_shift(pattern);
	return make_empty_world(pattern, error);
}

static bool place_entries(struct pattern *pattern, struct error *error)
{
	struct world *const world = pattern->world;

	if (!pattern->fills_grid && !make_empty_world(pattern, error))
		return false;
	const struct point shift = choose_shift(pattern);
	const struct box bounds = world_bounds(world);
	const bool on_plane = world->edge == EDGE_NONE;
	int64_t cropped = 0;

	for (size_t i = 0; i < pattern->count; i++) {
		const int64_t line = pattern->entries[i].line;
		struct span span = span_moved(pattern->entries[i].span, shift);
		const uint64_t outside = on_plane ? 0 : span.bits & ~span_within(span, bounds);

		if (outside && !pattern->options->crop) {
			const struct entry at_fault = {{span.row, span.column, outside}, line};

			return fail_outside(pattern, box_moved(live_box(pattern), shift), &at_fault, error);
		}
		if (outside) {
			cropped += count_bits(outside);
			span.bits &= ~outside;
		}
		if (on_plane && !check_box(span_box(span), line, error))
			return false;
		if (!world_add(world, span, error))
			return false;
	}
	if (cropped)
		pattern_note(pattern, 0, "cropped %" PRId64 " live cell%s outside the world", cropped,
		             cropped == 1 ? "" : "s");
	world_sort(world);
	return true;
}

/* On the plane a tree stays a tree, and is moved whole. */
static bool place_tree_on_plane(const struct pattern *pattern, struct error *error)
{
	const struct point shift = choose_shift(pattern);

	if (!check_plane_rule(pattern->world->rule, 0, error))
		return false;
	return (shift.row == 0 && shift.column == 0) || world_move(pattern->world, shift, error);
}

/* Visits only the part of the tree that lands in the world, so a huge one can be cropped. */
static bool place_tree_in_bounds(struct pattern *pattern, struct error *error)
{
	const struct point shift = choose_shift(pattern);
	const struct box live = live_box(pattern);
	const struct box kept = box_at((struct point){-shift.row, -shift.column}, final_size(pattern));
	struct world tree = {0};

	if (!box_holds(kept, live)) {
		if (!pattern->options->crop)
			return fail_outside(pattern, box_moved(live, shift), NULL, error);
		pattern_note(pattern, 0, "cropped the live cells outside the world");
	}
	world_swap_cells(pattern->world, &tree);
	if (make_empty_world(pattern, error))
		for (struct walk walk = walk_start(&tree, kept, error); walk_next(&walk);)
			world_add(pattern->world, span_moved(walk.span, shift), error);
	world_free(&tree);
	return !failed(error);
}

/* A blinker typed as XXX lies against the top wall, and dies there. That surprises people. */
static void caution_if_at_wall(struct pattern *pattern)
{
	const struct read_options *const options = pattern->options;
	const bool user_chose_world = options->has_size || options->has_edge;

	if (!pattern->has_default_world || user_chose_world || rule_lives(&pattern->world->rule, 0))
		return; /* a B0 rule has to have walls */
	const struct size size = pattern->size;
	const struct box inner = {1, 1, size.rows - 2, size.columns - 2};

	if (box_holds(inner, world_box(pattern->world)))
		return;
	struct error *const caution = pattern_caution(pattern, 0,
	                                              "live cells touch the wall of the %" PRId64
	                                              "x%" PRId64 " world, and none can grow past it",
	                                              size.rows, size.columns);

	advise(caution, "%s--edge none",
	       pattern->needs_bounds ? "piping this frame into life-parse " : "");
}

static bool place_cells(struct pattern *pattern, struct error *error)
{
	if (!pattern->is_tree)
		return place_entries(pattern, error);
	if (final_edge(pattern) == EDGE_NONE)
		return place_tree_on_plane(pattern, error);
	return place_tree_in_bounds(pattern, error);
}

bool place(struct pattern *pattern, struct error *error)
{
	const struct read_options *const options = pattern->options;
	struct world *const world = pattern->world;

	world->generation = pattern->generation;
	world->rule = options->has_rule ? options->rule : pattern->rule;
	if (!place_cells(pattern, error))
		return false;
	caution_if_at_wall(pattern);
	if (options->tree)
		return world_to_tree(world, error);
	if (options->list)
		return world_to_list(world, error);
	return true;
}
