/*
 * Tests of how much work and memory the plane's engines use. They go by the engines' own counts, so
 * they come out the same on any machine, however busy. A failure is printed, and exits with 1.
 *
 * usage: work CASE, from the table in main
 */
#include "naive.h"
#include "step/plane.h"

#include <stdio.h>
#include <stdlib.h>

#define MEBIBYTE ((size_t)1 << 20)

/* What a run cost. Work is in passes of one tile. */
struct cost {
	double tiles, hashlife;
	size_t peak_bytes; /* of HashLife's squares and cache */
};

struct meter {
	struct plane plane;
	size_t peak_bytes;
};

/* The keys and results in use, and the whole of each hash table. */
static size_t pool_bytes(const struct pool *pool, size_t bytes_per_key)
{
	return pool->count * bytes_per_key + 2 * (size_t)pool->room * sizeof *pool->slots;
}

static void watch_memory(void *context, int64_t generation, bool steady)
{
	struct meter *const meter = context;
	const struct hashlife *const life = &meter->plane.life;
	const size_t bytes = pool_bytes(&life->tree.nodes, 8 * NODE_WORDS + sizeof *life->results) +
	                     pool_bytes(&life->tree.leaves, 8 * LEAF_WORDS) +
	                     pool_bytes(&life->short_results.keys, 8 * 3);

	(void)generation;
	(void)steady;
	meter->peak_bytes = bytes > meter->peak_bytes ? bytes : meter->peak_bytes;
}

/* Runs the world in advances of `every` generations. */
static struct cost run_with(const struct world *world, struct engine_options options,
                            int64_t generations, int64_t every)
{
	struct meter meter = {0};
	struct stepper stepper = {options, kernel_best(), .circuit = circuit_for(world->rule)};
	struct error error = {0};

	stepper.options.context = &meter;
	need(plane_load(&meter.plane, world, &stepper, &error), error.text);
	for (int64_t left = generations; left > 0; left -= every)
		need(plane_advance(&meter.plane, every, left - every, &error), error.text);
	const struct accounts accounts = meter.plane.accounts;

	plane_free(&meter.plane);
	return (struct cost){accounts.tile_work, accounts.hashlife_work, meter.peak_bytes};
}

static struct cost run(const struct world *world, enum method method, int64_t generations)
{
	const struct engine_options options = {.method = method, .memory = 1024 * MEBIBYTE};

	return run_with(world, options, generations, generations);
}

static double total(struct cost cost)
{
	return cost.tiles + cost.hashlife;
}

static void need_at_most(double value, double limit, const char *what)
{
	printf("%s: %.0f, and the limit is %.0f\n", what, value, limit);
	need(value <= limit, what);
	comparisons++;
}

/* Adds a picture, whose rows end in "$", to a list on the plane. */
static void add_picture(struct world *world, struct point corner, const char *picture)
{
	for (struct point at = corner; *picture; picture++) {
		if (*picture == 'X')
			need(cells_add(&world->cells, span_of_cell(at)), "memory");
		at = *picture == '$' ? (struct point){at.row + 1, corner.column}
		                     : (struct point){at.row, at.column + 1};
	}
	cells_sort(&world->cells);
}

static struct world world_of(const char *picture)
{
	struct world world = {.rule = RULE_CONWAY, .edge = EDGE_NONE};

	add_picture(&world, (struct point){0}, picture);
	return world;
}

static struct world soup_world(int side, const char *rule)
{
	struct naive naive = soup(side, side, 0, EDGE_NONE, RULE_CONWAY);
	struct world world = {0};

	need(rule_parse(rule, strlen(rule), &naive.rule, &(struct error){0}), rule);
	to_world(&naive, &world);
	free(naive.cells);
	return world;
}

/* A row of cells that becomes two switch engines, which lay blocks for ever. */
#define BLOCK_LAYERS "XXXXXXXX.XXXXX...XXX......XXXXXXX.XXXXX"

/* Lidka is chaos for 29055 generations. Trials are made, and must stay small. */
static void chaos(void)
{
	struct world world = world_of(".X$X.X$.X$$$$$$$$........X$......X.X$.....XX.X$$....XXX");

	for (int64_t generations = 10000; generations <= 20000; generations *= 2) {
		const double trials = run(&world, METHOD_AUTO, generations).hashlife;

		need(trials > 0, "a trial");
		need_at_most(trials, 0.25 * total(run(&world, METHOD_TILES, generations)), "trials");
	}
	world_free(&world);
}

/* A large soup has much work to come at its present rate, but that rate will not last. */
static void falling(void)
{
	struct world world = soup_world(400, "B3/S23");

	need_at_most(run(&world, METHOD_AUTO, 3000).hashlife, 0, "trials");
	world_free(&world);
}

/* At any length of run, auto is close to the better engine. */
static void regular(void)
{
	struct world worlds[] = {world_of(BLOCK_LAYERS), world_of(".XX$XX$.X"), world_of("")};

	for (int i = 0; i < 200; i++)
		add_picture(&worlds[2], (struct point){below(1 << 30), below(1 << 30)}, ".X$..X$XXX");
	for (size_t i = 0; i < LENGTH(worlds); i++) {
		for (int64_t generations = 1000; generations < 100000000; generations *= 3) {
			const double hashlife = total(run(&worlds[i], METHOD_HASHLIFE, generations));

			need_at_most(total(run(&worlds[i], METHOD_AUTO, generations)), 4 * hashlife + 20000,
			             "auto");
		}
		world_free(&worlds[i]);
	}
}

/* Many short advances are judged by all the generations that are to come. */
static void series(void)
{
	const struct engine_options options = {.memory = 1024 * MEBIBYTE};
	struct world world = world_of(BLOCK_LAYERS);
	const double tiles = total(run(&world, METHOD_TILES, 1 << 19));

	need_at_most(run_with(&world, options, 1 << 19, 1 << 12).tiles, tiles / 10, "the tiles' part");
	world_free(&world);
}

/* A tree starts on HashLife, and must leave it under this rule, where a soup stays chaos. */
static void tree(void)
{
	struct world world = soup_world(40, "B34/S34");

	need(world_to_tree(&world, &(struct error){0}), "memory");
	need_at_most(run(&world, METHOD_AUTO, 2000).hashlife,
	             0.25 * total(run(&world, METHOD_TILES, 2000)), "trials");
	world_free(&world);
}

/* If HashLife has to stop late in a long run, the tiles soon give it another trial. */
static void late(void)
{
	const struct stepper stepper = {
		{.memory = 1024 * MEBIBYTE}, kernel_best(), .circuit = circuit_for(RULE_CONWAY)};
	struct world world = world_of(".X$..X$XXX");
	struct plane plane = {0};
	struct error error = {0};

	need(plane_load(&plane, &world, &stepper, &error) && plane_advance(&plane, 9000000, 0, &error),
	     error.text);
	const double before = plane.accounts.tile_work;

	plane.accounts.trial_limit = plane.accounts.hashlife_work; /* the budget is used up */
	need(plane_advance(&plane, 9000000, 0, &error), error.text);
	need(plane.accounts.tile_work > before, "a fall back");
	need_at_most(plane.accounts.tile_work, 10 * before, "the work on tiles");
	plane_free(&plane);
	world_free(&world);
}

/* Each of these gliders would need a node on each of some 25 levels, which is more than fits. */
static void too_large(void)
{
	struct engine_options options = {.memory = 1024 * MEBIBYTE};
	struct world world = world_of("");

	for (int i = 0; i < 500; i++)
		add_picture(&world, (struct point){below(1 << 30), below(1 << 30)}, ".X$..X$XXX");
	need(run_with(&world, options, 4000, 4000).hashlife > 0, "a trial, where there is room");
	options.memory = MEBIBYTE / 4;
	need_at_most(run_with(&world, options, 4000, 4000).hashlife, 0, "trials");
	world_free(&world);
}

static void budget(void)
{
	struct engine_options options = {.method = METHOD_HASHLIFE, .on_progress = watch_memory};
	struct world world = soup_world(500, "B3/S23");

	for (options.memory = MEBIBYTE / 2; options.memory <= 2 * MEBIBYTE; options.memory *= 2) {
		const double peak = (double)run_with(&world, options, 2000, 2000).peak_bytes;

		need_at_most(peak, 1.1 * (double)options.memory, "bytes");
		need_at_most((double)options.memory / 2, peak, "half the budget");
	}
	world_free(&world);
}

/*
 * This run needs several collections. If they dropped all results, it would take 6 times the work
 * of a run with no limit.
 */
static void collector(void)
{
	const struct engine_options options = {.method = METHOD_HASHLIFE, .memory = MEBIBYTE / 2};
	struct world world = world_of(BLOCK_LAYERS);
	const double unlimited = total(run(&world, METHOD_HASHLIFE, 1 << 30));
	const double limited = total(run_with(&world, options, 1 << 30, 1 << 30));

	need(limited > unlimited, "a collection");
	need_at_most(limited, 4 * unlimited, "work");
	world_free(&world);
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*run)(void);
	} cases[] = {
		{"chaos", chaos},         {"falling", falling}, {"regular", regular},
		{"series", series},       {"tree", tree},       {"budget", budget},
		{"collector", collector}, {"late", late},       {"too-large", too_large},
	};

	for (size_t i = 0; i < LENGTH(cases); i++)
		if (argc == 2 && strcmp(argv[1], cases[i].name) == 0)
			cases[i].run();
	need(comparisons > 0, "no such case");
	printf("%ld limits hold\n", comparisons);
	return 0;
}
