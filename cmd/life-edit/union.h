/*
 * --union: every cell that lives in any frame of a stream.
 *
 * Combining two lists or trees takes time for both. If we added each frame to one growing total, a
 * glider's trail would take time in the square of its length. So we combine as a merge sort does:
 * frames in pairs, those pairs in pairs, and so on.
 */
#ifndef UNION_H
#define UNION_H

#include "world/world.h"

/* {0} has no frames. */
struct frame_union {
	struct world *parts; /* each is the union of a run of frames, in the order of the stream */
	size_t count, capacity;
	uint64_t frames;
};

/* Takes over the world, and leaves it {0}. Its edge and size must be those of the first. */
bool union_add(struct frame_union *all, struct world *world, struct error *error);

/*
 * After at least one frame, makes `result` the union, with the first one's generation, rule and
 * name.
 */
bool union_finish(struct frame_union *all, struct world *result, struct error *error);

void union_free(struct frame_union *all);

#endif
