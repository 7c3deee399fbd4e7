#include "catalogue.h"

#include "base/array.h"

enum {
	SIDE = 16,
	SHAPE_WORDS = SIDE * SIDE / 64,
	MOST_KNOWN = 1 << 17, /* about 20 MB; then it starts again, and soon knows the common ones */
};

static void add_number(struct objects *objects, uint32_t number, struct error *error)
{
	if (RESERVE(objects->numbers, objects->capacity, objects->count + 1))
		objects->numbers[objects->count++] = number;
	else
		fail_memory(error);
}

void add_find(struct catalogue *catalogue, const char *code)
{
	add_number(&catalogue->found, tally_number(&catalogue->tally, code, catalogue->probe.error),
	           catalogue->probe.error);
}

static bool repeats(struct catalogue *catalogue, struct group cells, int64_t limit,
                    struct motion *motion)
{
	struct error *const error = catalogue->probe.error;

	world_reset(&catalogue->alone, EDGE_NONE, 0, 0, error);
	for (size_t i = 0; i < cells.count; i++)
		world_add(&catalogue->alone,
		          (struct span){cells.at[i].row - cells.at->row,
		                        cells.at[i].column - cells.at->column, 1},
		          error);
	probe_load(&catalogue->probe, &catalogue->alone);
	return probe_returns(&catalogue->probe, limit, motion);
}

static void add_object(struct catalogue *catalogue, struct group object, struct motion motion)
{
	const char *const code = name_object(&catalogue->namer, &catalogue->separator, object,
	                                     &catalogue->alone.rule, motion, catalogue->probe.error);

	add_find(catalogue, code ? code : "unknown");
}

bool identify_whole(struct catalogue *catalogue, struct group cells, int64_t limit)
{
	struct motion motion;

	if (!repeats(catalogue, cells, limit, &motion))
		return false;
	add_object(catalogue, cells, motion);
	return true;
}

/* Widens the course to hold each phase. */
static void chart(struct catalogue *catalogue, struct group cluster, struct course *course)
{
	struct separator *const separator = &catalogue->separator;
	const struct motion motion = course->motion;

	points_copy(&separator->phase, cluster, catalogue->probe.error);
	for (int64_t time = 0; time < motion.period; time++) {
		if (time)
			next_phase(separator, &catalogue->alone.rule, catalogue->probe.error);
		const struct box box = group_box(group_of(separator->phase));

		for (int axis = 0; axis < 2; axis++) {
			const double least = (double)((axis ? box.left : box.top) - course->corner[axis]) -
			                     (double)time * speed_of(motion, axis);
			const double most = least + (double)(axis ? box.columns : box.rows) - 1;

			course->least[axis] = least < course->least[axis] ? least : course->least[axis];
			course->most[axis] = most > course->most[axis] ? most : course->most[axis];
		}
	}
}

static bool work_out(struct catalogue *catalogue, struct group cluster, int64_t limit,
                     struct course *course)
{
	if (!repeats(catalogue, cluster, limit, &course->motion))
		return false;
	chart(catalogue, cluster, course);
	if (find_objects(&catalogue->separator, cluster, &catalogue->alone.rule, course->motion.period,
	                 catalogue->probe.error) == 1) {
		add_object(catalogue, cluster, course->motion);
		return true;
	}
	for (struct group part; (part = group_take(&cluster)).count;)
		if (probe_failed(&catalogue->probe) ||
		    !identify(catalogue, part, course->motion.period, &(struct course){0}))
			return false;
	return true;
}

static void remember(struct catalogue *catalogue, const uint64_t *shape,
                     const struct course *course, size_t first)
{
	struct error *const error = catalogue->probe.error;

	if (catalogue->shapes.count == MOST_KNOWN) {
		pool_free(&catalogue->shapes);
		catalogue->contents.count = 0;
	}
	const uint32_t number =
		RESERVE(catalogue->known, catalogue->capacity, (size_t)catalogue->shapes.count + 2)
			? pool_add(&catalogue->shapes, shape, SHAPE_WORDS, pool_hash(shape, SHAPE_WORDS))
			: 0;

	if (!number) {
		fail_memory(error);
		return;
	}
	catalogue->known[number] =
		(struct known){*course, catalogue->contents.count, catalogue->found.count - first};
	for (size_t i = first; i < catalogue->found.count; i++)
		add_number(&catalogue->contents, catalogue->found.numbers[i], error);
}

bool identify(struct catalogue *catalogue, struct group cluster, int64_t limit,
              struct course *course)
{
	const struct box box = group_box(cluster);
	const bool small = box.rows <= SIDE && box.columns <= SIDE;
	const size_t first = catalogue->found.count;
	uint64_t shape[SHAPE_WORDS] = {0};

	for (size_t i = 0; small && i < cluster.count; i++) {
		const int64_t bit = (cluster.at[i].row - box.top) * SIDE + cluster.at[i].column - box.left;

		shape[bit / 64] |= UINT64_C(1) << bit % 64;
	}
	const uint32_t number = small ? pool_find(&catalogue->shapes, shape, SHAPE_WORDS) : 0;

	*course = number ? catalogue->known[number].course : (struct course){0};
	course->corner[0] = box.top;
	course->corner[1] = box.left;
	for (size_t i = 0; number && i < catalogue->known[number].count; i++)
		add_number(&catalogue->found,
		           catalogue->contents.numbers[catalogue->known[number].first + i],
		           catalogue->probe.error);
	if (number ? course->motion.period > limit : !work_out(catalogue, cluster, limit, course))
		return false;
	if (small && !number)
		remember(catalogue, shape, course, first);
	return !probe_failed(&catalogue->probe);
}

void catalogue_free(struct catalogue *catalogue)
{
	tally_free(&catalogue->tally);
	free(catalogue->found.numbers);
	pool_free(&catalogue->shapes);
	free(catalogue->known);
	free(catalogue->contents.numbers);
	probe_free(&catalogue->probe);
	world_free(&catalogue->alone);
	free(catalogue->separator.phase.at);
	free(catalogue->separator.next.at);
	namer_free(&catalogue->namer);
}
