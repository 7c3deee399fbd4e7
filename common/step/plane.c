/*
 * No look at a pattern tells whether it will repeat, so HashLife is simply tried, each time that
 * the work on tiles has doubled. It gets a credit that is small beside that work and beside the
 * work still ahead. Each of its steps earns what tiles would have spent, and pays what it spent
 * itself. While the credit grows, so do the steps. When it runs out, tiles take over again.
 */
#include "plane.h"

#include "scattered.h"
#include "world/tree_cells.h"

#include <float.h>

enum {
	RESULT_WORK = 5,   /* a result takes as long as so many steps of a tile, */
	CONVERT_WORK = 10, /* and bringing a square from one engine to the other as so many */
	FIRST_TRIAL = 4096,
	PAST_SHARE = 4,    /* a trial gets this fraction of the work so far, */
	FUTURE_SHARE = 64, /* or this of the work ahead, whichever is less */
	SHORTEST_TRIAL =
		256, /* generations that the credit must pay for: a shorter step gains little */
	REPORT_WORK = 1 << 16,
	MOST_TILES = 1 << 24, /* 5 GB. Tiles also hold any pattern that a list can. */
};

static double least(double a, double b)
{
	return a < b ? a : b;
}

static bool tiles_hold(int64_t population, double tiles)
{
	return population <= MAX_POPULATION || tiles <= MOST_TILES;
}

static bool fail_tiles(struct error *error)
{
	return fail(error, 0, "the pattern is too large for tiles") ||
	       advise(error, "--engine hashlife");
}

static bool load_tiles(struct plane *plane, const struct tree *tree, struct measure measure,
                       struct error *error)
{
	struct cells cells = {0};

	if (!tiles_hold(count_capped(measure.population), measure.leaves))
		return fail_tiles(error);
	const bool loaded =
		tree_to_cells(tree, &cells) && tiles_load(&plane->tiles, &cells, SIZE_MAX, plane->stepper);

	cells_free(&cells);
	return loaded || fail_memory(error);
}

/* The rate is a guess, and the credit waits until it is known how far the run goes. */
static void start_hashing(struct plane *plane, struct measure measure)
{
	plane->hashing = true;
	plane->leaves = measure.leaves;
	plane->rate = (measure.leaves + 1) / 6; /* a tile's pass is 4 generations of a leaf or two */
	plane->credit = -1;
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
	plane->spent = 0;
	plane->trial = FIRST_TRIAL;
	plane->ahead = !world->is_tree && stepper->options.horizon && population &&
	               population < 3 * (int64_t)world->cells.count / 2;
	if (world->is_tree && stepper->options.method == METHOD_TILES)
		return load_tiles(plane, &world->tree, world->measure, error);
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

/* Without memory for a tree, the tiles just go on. */
static void start_trial(struct plane *plane, double credit)
{
	struct cells cells = {0};

	plane->hashing = plane->both =
		tiles_store(&plane->tiles, &cells) && tree_from_cells(&plane->life.tree, &cells);
	plane->credit = credit;
	plane->leaves = (double)plane->tiles.map.count;
	cells_free(&cells);
	if (!plane->hashing)
		hashlife_free(&plane->life);
}

/* The nodes that a tree of the tiles would have: each has its own until it meets a neighbour. */
static double nodes_needed(struct tiles *tiles)
{
	const struct box box = tiles_box(tiles);
	const double count = (double)tiles->map.count;
	double nodes = count;

	tiles->boxed = false; /* it is not worth keeping up */
	for (int64_t side = 64; side < greater(box.rows, box.columns); side *= 2)
		nodes += least(count, (double)(box.rows / side + 1) * (double)(box.columns / side + 1));
	return nodes;
}

static bool crawl(struct plane *plane, int64_t *left, int64_t later, struct error *error)
{
	struct tiles *const tiles = &plane->tiles;
	const bool automatic = plane->stepper->options.method == METHOD_AUTO;
	const int64_t work = tiles->work;

	if (!tiles_advance(tiles, left,
	                   automatic ? (int64_t)least(plane->trial - plane->spent + 1, REPORT_WORK)
	                             : REPORT_WORK))
		return fail_memory(error);
	plane->spent += (double)(tiles->work - work);
	stepper_report(plane->stepper, *left, true);
	if (!tiles_hold(tiles_population(tiles), (double)tiles->map.count)) {
		if (automatic)
			start_trial(plane, DBL_MAX);
		return plane->hashing || (automatic ? fail_memory(error) : fail_tiles(error));
	}
	if (!automatic || plane->spent < plane->trial)
		return true;
	plane->trial = 2 * plane->spent;
	plane->rate = (double)(tiles->awake.count + 1) / HALO;

	const double ahead = plane->rate * ((double)*left + (double)later);
	const double nodes = nodes_needed(tiles);
	const double credit =
		least(plane->spent / PAST_SHARE, ahead / FUTURE_SHARE) - nodes * CONVERT_WORK;

	if (credit >= SHORTEST_TRIAL * plane->rate &&
	    nodes * POOL_BYTES(NODE_WORDS) < (double)plane->stepper->options.memory)
		start_trial(plane, credit);
	return true;
}

/* HashLife has halted. It goes on if tiles would do no better, and else they take over. */
static bool give_way(struct plane *plane, enum halt halt, struct error *error)
{
	const struct engine_options *const options = &plane->stepper->options;
	struct world now = {0};

	if (halt == HALT_MEMORY)
		hashlife_forget(&plane->life);
	if (!plane->both) {
		tree_copy(world_start_tree(&now), &plane->life.tree);
		world_seal_tree(&now, error);
	}
	const double leaves = plane->both ? plane->leaves : now.measure.leaves;
	const bool hold =
		options->method == METHOD_AUTO &&
		tiles_hold(plane->both ? tiles_population(&plane->tiles) : world_population(&now), leaves);

	if (halt == HALT_MEMORY && !hold && !failed(error)) {
		fail(error, 0, "HashLife is out of memory, with a budget of %zu MiB",
		     options->memory >> 20);
		advise(error, "a larger --memory");
	} else if (halt == HALT_WORK && (!hold || (plane->is_tree && leaves * sizeof(struct tile) >
	                                                                 (double)options->memory))) {
		plane->credit = DBL_MAX;
	} else if (halt == HALT_WORK && leaves > 2 * plane->leaves + 1) {
		plane->rate *= leaves / (plane->leaves + 1); /* the pattern has grown */
		plane->leaves = leaves;
		plane->credit = SHORTEST_TRIAL * plane->rate;
	} else if (!failed(error)) {
		hashlife_free(&plane->life);
		if (!plane->both)
			load_tiles(plane, &now.tree, now.measure, error);
		plane->hashing = plane->both = false;
	}
	world_free(&now);
	return !failed(error);
}

/*
 * The longest step that the credit covers. Results are found again only if steps start at
 * multiples of their length, so it at most doubles the `age`, unless that is too small to matter.
 */
static int64_t choose_step(const struct plane *plane, int64_t left, int64_t *age)
{
	const bool watched = plane->stepper->options.watcher; /* who wants to see the count go up */
	int64_t step = 1;

	while (step < left && step <= INT64_MAX / 2 &&
	       (double)step * plane->rate <= plane->credit / 2 &&
	       !(watched && step >= greater(*age, left / 1024)))
		step *= 2;
	if (step / 16 >= *age || step >= left)
		*age = 0;
	return lesser(*age ? lesser(step, *age & -*age) : step, left);
}

static bool leap(struct plane *plane, int64_t *left, int64_t later, int64_t *age,
                 struct error *error)
{
	struct hashlife *const life = &plane->life;
	const double ahead = plane->rate * ((double)*left + (double)later);
	const double conversion = plane->leaves * CONVERT_WORK + FIRST_TRIAL;

	if (plane->stepper->options.method == METHOD_HASHLIFE)
		plane->credit = DBL_MAX;
	else if (plane->credit < 0)
		plane->credit = conversion + least(ahead / FUTURE_SHARE, plane->rate * FIRST_TRIAL);
	else if (plane->credit < DBL_MAX)
		plane->credit = least(plane->credit, conversion + ahead);

	const int64_t step = choose_step(plane, *left, age), work = life->work;
	const double earned = (double)step * plane->rate;
	const enum halt halt = hashlife_step(
		life, step, (int64_t)least((plane->credit + earned) / RESULT_WORK, 0x1p62), *left);

	if (halt)
		return give_way(plane, halt, error);
	if (life->tree.level > MAX_LEVEL && !life->tree.failed)
		return check_place(INT64_MAX, 0, 0, error);
	tiles_free(&plane->tiles);
	plane->both = false;
	plane->credit += earned - (double)(life->work - work) * RESULT_WORK;
	*left -= step;
	*age += step;
	stepper_report(plane->stepper, *left, false);
	return plane->credit >= 0 || give_way(plane, HALT_WORK, error);
}

bool plane_advance(struct plane *plane, int64_t generations, int64_t later, struct error *error)
{
	int64_t age = 0; /* generations that HashLife has run without a break */

	if (plane->ahead && generations > 0) {
		plane->ahead = false;
		generations--;
	}
	while (generations > 0) {
		if (!plane->hashing)
			age = 0;
		if (plane->hashing ? !leap(plane, &generations, later, &age, error)
		                   : !crawl(plane, &generations, later, error))
			return false;
	}
	return true;
}

bool plane_store(struct plane *plane, struct world *world, struct error *error)
{
	if (plane->hashing) {
		tree_copy(world_start_tree(world), &plane->life.tree);
		return world_seal_tree(world, error) &&
		       (plane->is_tree || world_population(world) > MAX_POPULATION ||
		        world_to_list(world, error));
	}
	world->edge = EDGE_NONE;
	world->is_tree = false;
	if (!tiles_store(&plane->tiles, &world->cells))
		return fail_memory(error);
	return check_box(world_box(world), 0, error) &&
	       (!(plane->is_tree || tiles_population(&plane->tiles) > MAX_POPULATION) ||
	        world_to_tree(world, error));
}

void plane_free(struct plane *plane)
{
	tiles_free(&plane->tiles);
	hashlife_free(&plane->life);
}
