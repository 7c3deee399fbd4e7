/*
 * Combining two lists or trees takes time for both. If we added each frame to one growing total, a
 * glider's trail would take time in the square of its length. So we combine as a merge sort does:
 * frames in pairs, those pairs in pairs, and so on.
 */
#include "edit.h"

#include "base/array.h"

#include <inttypes.h>
#include <stdio.h>

enum { KIND_SIZE = 64 };

/* A world's edge and size, in words. */
static const char *kind_of(const struct world *world, char text[KIND_SIZE])
{
	const struct size size = box_size(world_bounds(world));

	if (world->edge == EDGE_NONE)
		return "the plane";
	snprintf(text, KIND_SIZE, "a %" PRId64 "x%" PRId64 " %s", size.rows, size.columns,
	         world->edge == EDGE_WRAP ? "torus" : "world with walls");
	return text;
}

static bool check_agrees(const struct frame_union *all, const struct world *world,
                         struct error *error)
{
	const struct world *const first = &all->parts[0];
	const struct box a = world_bounds(first), b = world_bounds(world);
	char this_kind[KIND_SIZE], first_kind[KIND_SIZE];

	if (first->edge == world->edge && a.rows == b.rows && a.columns == b.columns)
		return true;
	fail(error, 0,
	     "--union needs one edge and size, but frame %" PRIu64 " is %s and the first is %s",
	     all->frames + 1, kind_of(world, this_kind), kind_of(first, first_kind));
	return advise(error, "life-parse --edge none on the frames");
}

/* Adds the last part to the one before it. */
static bool merge_last(struct frame_union *all, struct error *error)
{
	struct world *const last = &all->parts[--all->count];
	const bool merged = world_combine(last - 1, last, COMBINE_OR, error);

	world_free(last);
	return merged;
}

bool union_add(struct frame_union *all, struct world *world, struct error *error)
{
	const bool bounded = world->edge != EDGE_NONE;

	if (all->count > 0 && !check_agrees(all, world, error))
		return false;
	if (!RESERVE(all->parts, all->capacity, all->count + 1))
		return fail_memory(error);
	all->parts[all->count++] = *world;
	*world = (struct world){0};
	all->frames++;

	/*
	 * There is a part for each 1 bit in the number of frames: 13 frames are parts of 8, 4 and 1.
	 * A grid does not grow, so for a bounded world one part is as fast, and takes less memory.
	 */
	const size_t wanted = bounded ? 1 : (size_t)count_bits(all->frames);

	while (all->count > wanted)
		if (!merge_last(all, error))
			return false;
	return true;
}

bool union_finish(struct frame_union *all, struct world *result, struct error *error)
{
	while (all->count > 1)
		if (!merge_last(all, error))
			return false;
	world_free(result);
	*result = all->parts[--all->count];
	return true;
}

void union_free(struct frame_union *all)
{
	for (size_t i = 0; i < all->count; i++)
		world_free(&all->parts[i]);
	free(all->parts);
}
