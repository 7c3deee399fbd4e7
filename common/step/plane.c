#include "plane.h"

#include "tiles/scattered.h"
#include "tree/tree.h"

enum {
	/*
	 * Tiles take any pattern that a list can hold. A larger one may have this many, which is 6 GB.
	 */
	MOST_TILES = 1 << 24,

	/* A list is solid if its spans, of 64 cells, have more than this many live ones on average. */
	SOLID_SPAN = 16,
};

bool tiles_can_hold(int64_t population, double tiles)
{
	return population <= MAX_POPULATION || tiles <= (double)MOST_TILES;
}

bool check_tiles_can_hold(int64_t population, double tiles, struct error *error)
{
	if (tiles_can_hold(population, tiles))
		return true;
	return fail(error, 0, "the pattern is too large for tiles") ||
	       advise(error, "--engine hashlife");
}

/* Each of these two is false if memory runs out, and then leaves its engine empty. */
static bool list_to_tiles(struct plane *plane, const struct cells *cells, size_t most_tiles)
{
	const bool loaded = tiles_load(&plane->tiles, cells, most_tiles, plane->stepper);

	if (loaded)
		plane->holder = ON_TILES;
	else
		tiles_free(&plane->tiles);
	return loaded;
}

static bool list_to_hashlife(struct plane *plane, const struct cells *cells, enum holder holder)
{
	const bool loaded = tree_from_cells(&plane->life.tree, cells);

	if (loaded)
		plane->holder = holder;
	else
		hashlife_free(&plane->life);
	return loaded;
}

bool plane_copy_to_hashlife(struct plane *plane)
{
	struct cells cells = {0};
	const bool copied =
		tiles_store(&plane->tiles, &cells) && list_to_hashlife(plane, &cells, ON_BOTH);

	cells_free(&cells);
	return copied;
}

bool plane_load_tiles(struct plane *plane, const struct world *tree, struct error *error)
{
	struct cells cells = {0};

	if (!check_tiles_can_hold(world_population(tree), tree->measure.leaves, error))
		return false;
	const bool loaded =
		tree_to_cells(&tree->tree, &cells) && list_to_tiles(plane, &cells, SIZE_MAX);

	cells_free(&cells);
	return loaded || fail_memory(error);
}

/*
 * A list starts on tiles, unless it is solid and they would take over a quarter of the memory
 * budget. Such a list is likely to be long lines, which make a very small tree. Without this, one
 * generation of a line of 10^8 cells takes 10 times the memory and 4 times as long.
 */
static bool load_list(struct plane *plane, const struct cells *cells, bool solid)
{
	const struct engine_options *const options = &plane->stepper->options;

	if (options->method == METHOD_HASHLIFE)
		return list_to_hashlife(plane, cells, ON_HASHLIFE);
	if (options->method == METHOD_AUTO && solid) {
		if (list_to_tiles(plane, cells, options->memory / 4 / sizeof(struct tile)) ||
		    list_to_hashlife(plane, cells, ON_HASHLIFE))
			return true;
	}
	return list_to_tiles(plane, cells, SIZE_MAX);
}

bool plane_copy_list(struct plane *plane)
{
	if (plane->holder != ON_LIST)
		return true;
	const struct cells *const borrowed = plane->list;

	plane->list = &plane->copy;
	return cells_copy(&plane->copy, borrowed);
}

bool plane_step_list(struct plane *plane)
{
	struct cells next = {0};
	const bool stepped = step_scattered(plane->list, &next, &plane->stepper->circuit);

	cells_free(&plane->copy);
	const bool loaded = stepped && load_list(plane, &next, false);

	cells_free(&next);
	return loaded;
}

static bool load_tree(struct plane *plane, const struct world *world, struct error *error)
{
	if (plane->stepper->options.method == METHOD_TILES)
		return plane_load_tiles(plane, world, error);
	tree_copy(&plane->life.tree, &world->tree);
	plane->holder = ON_HASHLIFE;
	return !plane->life.tree.failed || fail_memory(error);
}

bool plane_load(struct plane *plane, const struct world *world, const struct stepper *stepper,
                struct error *error)
{
	hashlife_free(&plane->life);
	plane->stepper = plane->life.stepper = stepper;
	plane->is_tree = world->is_tree;
	plane->accounts = (struct accounts){0};
	if (world->is_tree)
		return load_tree(plane, world, error);

	const int64_t population = world_population(world), spans = (int64_t)world->cells.count;
	const bool scattered = population < 3 * spans / 2; /* most spans have a single cell */

	if (scattered) {
		plane->holder = ON_LIST;
		plane->list = &world->cells;
		return true;
	}
	return load_list(plane, &world->cells, population / SOLID_SPAN > spans) || fail_memory(error);
}

/* The form of the result must not depend on the engine that ran. */
static bool is_stored_as_tree(const struct plane *plane, int64_t population)
{
	return plane->is_tree || population > MAX_POPULATION;
}

/* For a list that is looked at before it has been advanced. */
static bool stop_waiting(struct plane *plane, struct error *error)
{
	return plane->holder != ON_LIST || load_list(plane, plane->list, false) || fail_memory(error);
}

bool plane_store(struct plane *plane, struct world *world, struct error *error)
{
	if (!stop_waiting(plane, error))
		return false;
	if (plane->holder == ON_HASHLIFE) {
		if (!world_copy_tree(world, &plane->life.tree, error))
			return false;
		return is_stored_as_tree(plane, world_population(world)) || world_to_list(world, error);
	}
	world->edge = EDGE_NONE;
	world->is_tree = false;
	if (!tiles_store(&plane->tiles, &world->cells))
		return fail_memory(error);
	if (!check_box(world_box(world), 0, error))
		return false;
	return !is_stored_as_tree(plane, tiles_population(&plane->tiles)) ||
	       world_to_tree(world, error);
}

bool plane_measure(struct plane *plane, struct measure *measure, struct error *error)
{
	if (!stop_waiting(plane, error))
		return false;
	if (plane->holder != ON_HASHLIFE) {
		*measure = (struct measure){
			.population = {.low = (uint64_t)tiles_population(&plane->tiles)},
			.box = tiles_box(&plane->tiles),
		};
		return check_box(measure->box, 0, error);
	}
	/* Measuring takes memory for every square of a tree, so first leave the cached ones behind. */
	struct world copy = {0};
	const bool copied = world_copy_tree(&copy, &plane->life.tree, error);

	plane->accounts.hashlife_work += (double)copy.tree.nodes.count * (double)RESULT_WORK;
	*measure = copy.measure;
	world_free(&copy);
	return copied;
}

void plane_free(struct plane *plane)
{
	tiles_free(&plane->tiles);
	hashlife_free(&plane->life);
	cells_free(&plane->copy);
}
