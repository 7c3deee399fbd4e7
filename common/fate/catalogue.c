#include "catalogue.h"

#include "base/array.h"

#include <assert.h>

/* Room for some 8000 small shapes. An emptied catalogue soon knows the common ones again. */
enum { MOST_BYTES = 1 << 22 };

/* The box of a phase, taken back along the shape's velocity to time 0, and rounded outward. */
static struct box box_at_time_0(struct box box, struct motion motion, int64_t time)
{
	const struct point low = {floor_divide(-time * motion.down, motion.period),
	                          floor_divide(-time * motion.right, motion.period)};
	const struct point high = {-floor_divide(time * motion.down, motion.period),
	                           -floor_divide(time * motion.right, motion.period)};

	return box_union(box_moved(box, low), box_moved(box, high));
}

static void measure_phases(struct shape *shape, struct sandbox *sandbox)
{
	sandbox_load(sandbox, &shape->cells);
	for (int64_t time = 0; time < shape->motion.period && !failed(sandbox->error); time++) {
		const struct box box = tiles_box(&sandbox->tiles);

		shape->populations[time] = (int32_t)tiles_population(&sandbox->tiles);
		shape->reach = box_union(shape->reach, box_at_time_0(box, shape->motion, time));
		sandbox_step(sandbox, NO_CEILING);
	}
	assert(failed(sandbox->error) || tiles_population(&sandbox->tiles) == shape->populations[0]);
}

static void shape_free(struct shape *shape)
{
	if (!shape)
		return;
	free(shape->populations);
	free(shape->objects.at);
	free(shape->code);
	free(shape);
}

static struct shape *add_shape(struct catalogue *catalogue, struct sandbox *sandbox,
                               const struct cells *cells, struct motion motion)
{
	struct shape *const shape = calloc(1, sizeof *shape);
	const size_t count = (size_t)key_set_count(&catalogue->cells) + 2; /* numbers start at 1 */
	uint32_t number = 0;

	if (shape)
		shape->populations = calloc((size_t)motion.period, sizeof *shape->populations);
	/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
	if (shape && shape->populations && RESERVE(catalogue->shapes, catalogue->capacity, count))
		number = key_set_add(&catalogue->cells, cells->spans, cells_bytes(cells));
	if (!number) {
		shape_free(shape);
		fail_memory(sandbox->error);
		return NULL;
	}
	catalogue->shapes[number] = shape;
	shape->cells = (struct cells){catalogue->cells.copies[number].bytes, .count = cells->count};
	shape->motion = motion;
	/* The 2 allows for its code and its objects, which come later. */
	catalogue->bytes += 2 * (sizeof *shape + cells_bytes(cells)) +
	                    (size_t)motion.period * sizeof *shape->populations;
	measure_phases(shape, sandbox);
	return failed(sandbox->error) ? NULL : shape;
}

struct shape *catalogue_find(struct catalogue *catalogue, struct sandbox *sandbox,
                             const struct cells *cells, int64_t limit, int64_t ceiling)
{
	const uint32_t number = key_set_find(&catalogue->cells, cells->spans, cells_bytes(cells));
	struct motion motion;

	if (failed(sandbox->error))
		return NULL;
	if (number)
		return catalogue->shapes[number]->motion.period <= limit ? catalogue->shapes[number] : NULL;
	const uint64_t miss[] = {hash_bytes(cells->spans, cells_bytes(cells)), (uint64_t)limit};

	if (pool_find(&catalogue->misses, miss, 2))
		return NULL;
	if (repeats_alone(sandbox, cells, limit, ceiling, &motion))
		return add_shape(catalogue, sandbox, cells, motion);
	if (sandbox->age == limit) { /* else it outgrew the ceiling, which may be higher next time */
		if (!pool_add(&catalogue->misses, miss, 2, pool_hash(miss, 2)))
			fail_memory(sandbox->error);
		catalogue->bytes += POOL_BYTES(2);
	}
	return NULL;
}

bool catalogue_is_full(const struct catalogue *catalogue)
{
	return catalogue->bytes > MOST_BYTES;
}

void catalogue_free(struct catalogue *catalogue)
{
	for (uint32_t number = 1; number <= key_set_count(&catalogue->cells); number++)
		shape_free(catalogue->shapes[number]);
	free(catalogue->shapes);
	key_set_free(&catalogue->cells);
	pool_free(&catalogue->misses);
	*catalogue = (struct catalogue){0};
}

void clusters_add(struct clusters *clusters, struct cluster cluster, struct error *error)
{
	if (RESERVE(clusters->at, clusters->capacity, clusters->count + 1))
		clusters->at[clusters->count++] = cluster;
	else
		fail_memory(error);
}

void clusters_append(struct clusters *clusters, const struct clusters *more, struct error *error)
{
	for (size_t i = 0; i < more->count; i++)
		clusters_add(clusters, more->at[i], error);
}

void add_cluster_cells(struct cells *cells, struct cluster cluster, struct error *error)
{
	cells_append(cells, &cluster.shape->cells, cluster.corner, error);
}

void add_cluster_cells_at(struct cells *cells, struct cluster cluster, int64_t time,
                          struct sandbox *sandbox)
{
	const struct motion motion = cluster.shape->motion;
	const int64_t phase = floor_modulo(time, motion.period);
	const struct point shift = motion_shift(motion, floor_divide(time, motion.period));
	const struct cells *shape = &cluster.shape->cells;

	if (phase) {
		sandbox_load(sandbox, shape);
		advance_tiles(sandbox, &sandbox->tiles, phase);
		shape = sandbox_cells(sandbox);
	}
	cells_append(cells, shape, point_moved(cluster.corner, shift), sandbox->error);
}

void clusters_cells_at(struct cells *cells, const struct clusters *clusters, int64_t time,
                       struct sandbox *sandbox)
{
	cells->count = 0;
	for (size_t i = 0; i < clusters->count; i++)
		add_cluster_cells_at(cells, clusters->at[i], time, sandbox);
	cells_sort(cells);
}

bool common_motion(const struct clusters *clusters, struct motion *motion)
{
	const struct motion first =
		clusters->count ? clusters->at[0].shape->motion : (struct motion){.period = 1};
	int64_t period = first.period;

	for (size_t i = 1; i < clusters->count; i++) {
		const struct motion other = clusters->at[i].shape->motion;

		if (!same_velocity(first, other))
			return false;
		period = common_period(period, other.period);
	}
	const struct point shift = motion_shift(first, period / first.period);

	*motion = (struct motion){period, shift.row, shift.column};
	return true;
}
