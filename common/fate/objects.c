#include "analysis.h"

#include <assert.h>
#include <stdlib.h>

/* A whole object of up to this period is found however low the limit on generations is. */
enum { SHORT_PERIOD = 64 };

static void set_code(struct sandbox *sandbox, struct shape *shape)
{
	if (!shape->code)
		shape->code = canonical_code(sandbox, &shape->cells, shape->motion);
}

/* Puts a set of the points in `cells`, moved to 0,0. Returns their real corner. */
static struct point gather(const struct partition *parts, size_t root, const struct points *points,
                           struct cells *cells, struct error *error)
{
	struct point corner = points->at[root];

	for (size_t i = root; i != END_OF_SET; i = partition_next(parts, i))
		corner.column = lesser(corner.column, points->at[i].column);
	cells->count = 0;
	for (size_t i = root; i != END_OF_SET; i = partition_next(parts, i)) {
		const struct point cell = points->at[i];

		if (!cells_add(cells, (struct span){cell.row - corner.row, cell.column - corner.column, 1}))
			fail_memory(error);
	}
	return corner;
}

static void add_objects(struct prover *prover, struct cluster cluster, struct clusters *objects);

/* Works out the shape's objects. A part may split further, now that it is alone. */
static void split_shape(struct prover *prover, struct shape *shape)
{
	struct sandbox *const sandbox = prover->sandbox;
	struct error *const error = sandbox->error;
	struct points points = {0};
	struct partition parts = {0};
	struct cells cells = {0};

	points_from_cells(&points, &shape->cells, error);
	separate_objects(&points, &sandbox->rule, shape->motion.period, &parts, error);
	if (parts.sets == 1) {
		set_code(sandbox, shape);
		clusters_add(&shape->objects, (struct cluster){.shape = shape}, error);
	}
	for (size_t i = 0; i < points.count && parts.sets > 1 && !failed(error); i++) {
		if (partition_root(&parts, i) != i)
			continue;
		const struct point corner = gather(&parts, i, &points, &cells, error);
		struct shape *const part =
			catalogue_find(&prover->catalogue, sandbox, &cells, shape->motion.period, NO_CEILING);

		assert(part || failed(error)); /* an object runs alone as it does among the others */
		if (part)
			add_objects(prover, (struct cluster){part, corner}, &shape->objects);
	}
	free(points.at);
	free(parts.members);
	cells_free(&cells);
}

static void add_objects(struct prover *prover, struct cluster cluster, struct clusters *objects)
{
	struct error *const error = prover->sandbox->error;
	const struct clusters *const own = &cluster.shape->objects;

	if (!own->count)
		split_shape(prover, cluster.shape);
	for (size_t i = 0; i < own->count && !failed(error); i++)
		clusters_add(objects, cluster_moved(own->at[i], cluster.corner), error);
}

void split_clusters(struct prover *prover, const struct clusters *clusters,
                    struct clusters *objects)
{
	objects->count = 0;
	for (size_t i = 0; i < clusters->count && !failed(prover->sandbox->error); i++)
		add_objects(prover, clusters->at[i], objects);
}

bool join_clusters(struct prover *prover, const struct clusters *clusters,
                   const struct cells *cells, int64_t limit, struct clusters *objects)
{
	struct motion motion;

	objects->count = 0;
	if (!clusters->count)
		return true;
	if (!common_motion(clusters, &motion) || !motion.period ||
	    motion.period > greater(limit, SHORT_PERIOD) ||
	    !prove_periodic(prover, cells, motion.period, NO_CEILING, objects))
		return false;
	set_code(prover->sandbox, objects->at[0].shape);
	return !failed(prover->sandbox->error);
}
