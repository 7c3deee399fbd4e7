/* Bringing the cells of the plane to one of its engines, and back. */
#include "plane.h"

#include "tiles/scattered.h"
#include "tree/tree_cells.h"

/* Tiles hold any pattern that a list can, and beyond that 5 GB. */
enum { MOST_TILES = 1 << 24 };

bool tiles_hold(int64_t population, double tiles)
{
	return population <= MAX_POPULATION || tiles <= MOST_TILES;
}

bool check_tiles(int64_t population, double tiles, struct error *error)
{
	return tiles_hold(population, tiles) || fail(error, 0, "the pattern is too large for tiles") ||
	       advise(error, "--engine hashlife");
}

bool plane_load_tiles(struct plane *plane, const struct world *tree, struct error *error)
{
	struct cells cells = {0};

	if (!check_tiles(world_population(tree), tree->measure.leaves, error))
		return false;
	const bool loaded = tree_to_cells(&tree->tree, &cells) &&
	                    tiles_load(&plane->tiles, &cells, SIZE_MAX, plane->stepper);

	cells_free(&cells);
	return loaded || fail_memory(error);
}

/* The rate is a guess, and the credit waits until it is known how far the run goes. */
static void start_hashing(struct plane *plane, struct measure measure)
{
	plane->hashing = true;
	plane->leaves = measure.leaves;
	plane->rate = (measure.leaves + 1) / 6; /* a tile's pass is 4 generations of a leaf or two */
	plane->credit = NO_CREDIT_YET;
}

static bool load_list(struct plane *plane, const struct cells *cells, int64_t population)
{
	const struct engine_options *const options = &plane->stepper->options;
	struct measure measure;

	/* Long runs of cells, which would take very many tiles, may well be a small tree. */
	const bool solid = options->method == METHOD_AUTO && population / 16 > (int64_t)cells->count;

	if (options->method != METHOD_HASHLIFE) {
		if (tiles_load(&plane->tiles, cells,
		               solid ? options->memory / 4 / sizeof(struct tile) : SIZE_MAX,
		               plane->stepper))
			return true;
		tiles_free(&plane->tiles);
	}
	if ((solid || options->method == METHOD_HASHLIFE) &&
	    tree_from_cells(&plane->life.tree, cells) && tree_measure(&plane->life.tree, &measure)) {
		start_hashing(plane, measure);
		return true;
	}
	hashlife_free(&plane->life);
	return solid && tiles_load(&plane->tiles, cells, SIZE_MAX, plane->stepper);
}

bool plane_load(struct plane *plane, const struct world *world, const struct stepper *stepper,
                struct error *error)
{
	const int64_t population = world_population(world);
	struct cells next = {0};

	hashlife_free(&plane->life);
	plane->stepper = plane->life.stepper = stepper;
	plane->is_tree = world->is_tree;
	plane->hashing = plane->both = false;
	plane->spent = plane->staked = 0;
	plane->trial = FIRST_TRIAL;
	plane->ahead = !world->is_tree && stepper->options.horizon && population &&
	               population < 3 * (int64_t)world->cells.count / 2;
	if (world->is_tree && stepper->options.method == METHOD_TILES)
		return plane_load_tiles(plane, world, error);
	if (world->is_tree) {
		tree_copy(&plane->life.tree, &world->tree);
		start_hashing(plane, world->measure);
		return !plane->life.tree.failed || fail_memory(error);
	}
	const bool loaded = plane->ahead ? step_scattered(&world->cells, &next, &stepper->circuit) &&
	                                       load_list(plane, &next, 0)
	                                 : load_list(plane, &world->cells, population);

	cells_free(&next);
	return loaded || fail_memory(error);
}

bool plane_store(struct plane *plane, struct world *world, struct error *error)
{
	if (plane->hashing)
		return world_copy_tree(world, &plane->life.tree, error) &&
		       (plane->is_tree || world_population(world) > MAX_POPULATION ||
		        world_to_list(world, error));
	world->edge = EDGE_NONE;
	world->is_tree = false;
	if (!tiles_store(&plane->tiles, &world->cells))
		return fail_memory(error);
	return check_box(world_box(world), 0, error) &&
	       (!(plane->is_tree || tiles_population(&plane->tiles) > MAX_POPULATION) ||
	        world_to_tree(world, error));
}

bool plane_measure(struct plane *plane, struct measure *measure, struct error *error)
{
	if (!plane->hashing) {
		*measure =
			(struct measure){.population = {.low = (uint64_t)tiles_population(&plane->tiles)},
		                     .box = tiles_box(&plane->tiles)};
		return check_box(measure->box, 0, error);
	}
	struct world copy = {0};
	const bool copied = world_copy_tree(&copy, &plane->life.tree, error);

	*measure = copy.measure;
	world_free(&copy);
	return copied;
}

void plane_free(struct plane *plane)
{
	tiles_free(&plane->tiles);
	hashlife_free(&plane->life);
}
