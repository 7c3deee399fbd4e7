#include "points.h"

#include "base/array.h"
#include "world/walk.h"

void points_add(struct points *points, struct labelled point, struct error *error)
{
	if (RESERVE(points->at, points->capacity, points->count + 1))
		points->at[points->count++] = point;
	else
		fail_memory(error);
}

void points_copy(struct points *points, struct group group, struct error *error)
{
	points->count = 0;
	for (size_t i = 0; i < group.count; i++)
		points_add(points, (struct labelled){group.at[i].row, group.at[i].column, i}, error);
}

void points_of(struct points *points, const struct world *world, struct error *error)
{
	points->count = 0;
	for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);)
		for (uint64_t bits = walk.span.bits; bits; bits &= bits - 1)
			points_add(points,
			           (struct labelled){walk.span.row, walk.span.column + lowest_bit(bits),
			                             points->count},
			           error);
}

struct box group_box(struct group group)
{
	struct box box = {0};

	for (size_t i = 0; i < group.count; i++)
		box = box_union(box, (struct box){group.at[i].row, group.at[i].column, 1, 1});
	return box;
}

static int compare_points(const void *first, const void *second)
{
	const struct labelled *const a = first, *const b = second;

	if (a->label != b->label)
		return a->label < b->label ? -1 : 1;
	return a->row != b->row ? order(a->row, b->row) : order(a->column, b->column);
}

void group_sort(struct group group)
{
	if (group.count)
		qsort(group.at, group.count, sizeof *group.at, compare_points);
}

struct group group_take(struct group *rest)
{
	struct group first = {rest->at, 0};

	while (first.count < rest->count && rest->at[first.count].label == rest->at->label)
		first.count++;
	*rest = (struct group){rest->count ? rest->at + first.count : NULL, rest->count - first.count};
	return first;
}
