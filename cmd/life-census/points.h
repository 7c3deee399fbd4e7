/* Cells one by one, each with a label that says which group it is in. */
#ifndef POINTS_H
#define POINTS_H

#include "world/world.h"

struct labelled {
	int64_t row, column;
	size_t label;
};

/* {0} is empty. */
struct points {
	struct labelled *at;
	size_t count, capacity;
};

/* A run of points in reading order, in an array that someone else owns. */
struct group {
	struct labelled *at;
	size_t count;
};

/* Each sets the error if memory runs out. */
void points_add(struct points *points, struct labelled point, struct error *error);
void points_copy(struct points *points, struct group group, struct error *error);
void points_of(struct points *points, const struct world *world, struct error *error);

static inline struct group group_of(struct points points)
{
	return (struct group){points.at, points.count};
}

struct box group_box(struct group group);

/* Sorts by label, and within each in reading order. */
void group_sort(struct group group);

/* Takes the first points that have one label off a sorted group. It is empty after the last. */
struct group group_take(struct group *rest);

/* Sets that can be joined. Each point's label is an earlier point of its set, or itself. */
static inline size_t set_of(struct labelled *points, size_t i)
{
	while (points[i].label != i)
		i = points[i].label = points[points[i].label].label;
	return i;
}

/* Whether they were two. */
static inline bool join_sets(struct labelled *points, size_t a, size_t b)
{
	a = set_of(points, a);
	b = set_of(points, b);
	points[a > b ? a : b].label = a > b ? b : a;
	return a != b;
}

#endif
