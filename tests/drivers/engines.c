/*
 * Runs the engines against a naive stepper, on seeded random worlds, with every kernel that this
 * machine has. It prints the first difference and exits with 1, or else the number of comparisons.
 *
 * usage: engines CASE, from the table in main; or engines kernels, for their widths in bits
 */
#include "naive.h"
#include "step/step.h"
#include "step/tiles/tiles.h"
#include "world/edit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_measure(struct engine *engine, const struct world *world)
{
	struct error error = {0};
	const struct box box = world_box(world);
	struct measure measure;

	need(engine_measure(engine, &measure, &error), error.text);
	need(memcmp(&measure.box, &box, sizeof box) == 0, "the box");
	need(count_capped(measure.population) == world_population(world), "the population");
}

/*
 * Runs a world on every kernel and engine side by side. `advances` lists numbers of generations,
 * and ends with 0. After each, all must have the naive stepper's cells. It frees the naive world.
 */
static void compare_all(struct naive naive, const int *advances, int threads)
{
	static const char *const methods[] = {"auto", "tiles", "hashlife"};
	const bool plane = naive.edge == EDGE_NONE, tree = plane && below(2);
	struct engine_options options[12];
	struct engine *engines[12];
	struct world world = {0};
	struct error error = {0};
	size_t count = 0;

	to_world(&naive, &world);
	need(!tree || world_to_tree(&world, &error), error.text);
	for (size_t lanes = 1; lanes <= kernel_best()->lanes; lanes *= 2) {
		for (enum method method = METHOD_AUTO; method <= (plane ? METHOD_HASHLIFE : METHOD_AUTO);
		     method++) {
			options[count] = (struct engine_options){.threads = threads,
			                                         .lanes = lanes,
			                                         .method = method,
			                                         .horizon = lanes == 1 || lanes == 4};
			engines[count] = engine_new(options[count], &error);
			need(engines[count] && engine_load(engines[count], &world, &error), error.text);
			if (lanes == 2) /* before any advance */
				check_measure(engines[count], &world);
			count++;
		}
	}
	for (; *advances; advances++) {
		naive_advance(&naive, *advances);
		for (size_t i = 0; i < count; i++) {
			char what[64];

			snprintf(what, sizeof what, "%s, %zu lanes", methods[options[i].method],
			         options[i].lanes);
			need(engine_advance(engines[i], *advances, &error) &&
			         engine_store(engines[i], &world, &error),
			     error.text);
			compare(&naive, &world, what);
			need((world_tree(&world) != NULL) == tree, "the form");
			check_measure(engines[i], &world);
		}
	}
	for (size_t i = 0; i < count; i++)
		engine_free(engines[i]);
	world_free(&world);
	free(naive.cells);
}

static void widths(void)
{
	static const int boundaries[] = {2, 5, 64, 128, 192, 256, 320, 512, 576, 1024};
	static const int heights[] = {1, 2, 3, 9};

	for (enum edge edge = EDGE_DEAD; edge <= EDGE_WRAP; edge++)
		for (size_t i = 0; i < LENGTH(boundaries); i++)
			for (int columns = boundaries[i] - 1; columns <= boundaries[i] + 1; columns++)
				for (size_t j = 0; j < LENGTH(heights); j++)
					compare_all(soup(heights[j], columns, 0, edge, some_rule(edge)),
					            (const int[]){1, 1, 5, 0}, 1);
}

/* Worlds that are cut into bands, over whole and broken passes. */
static void bands_with(int threads)
{
	for (enum edge edge = EDGE_DEAD; edge <= EDGE_WRAP; edge++) {
		compare_all(soup(2801, 19, 0, edge, some_rule(edge)), (const int[]){1, 2, 67, 0}, threads);
		compare_all(soup(530, 513, 0, edge, RULE_CONWAY), (const int[]){35, 0}, threads);
	}
}

static void bands(void)
{
	bands_with(1);
	compare_all(soup(129, 4100, 0, EDGE_WRAP, RULE_CONWAY), (const int[]){33, 0}, 1); /* just one */
}

/* Wide worlds are interleaved for the long advance, and stay so for the last. */
static void interleaved(void)
{
	static const int columns[] = {961, 1023, 1024, 1025, 1040, 1537, 4095, 4096, 4097, 8200};

	for (enum edge edge = EDGE_DEAD; edge <= EDGE_WRAP; edge++) {
		for (size_t i = 0; i < LENGTH(columns); i++) {
			/* So thin a soup would die out under most rules, but not these. */
			const char *const text =
				(const char *[]){"B1357/S1357", "B3/S12345", "B13/S135H"}[i % 3];
			struct rule rule;

			need(rule_parse(text, strlen(text), &rule, &(struct error){0}), text);

			compare_all(soup(2 + below(5), columns[i], 0, edge, rule), (const int[]){1, 65, 1, 0},
			            1);
		}
		compare_all(soup(131, 1000, 0, edge, RULE_CONWAY), (const int[]){65, 0}, 1);
	}
}

static void threads(void)
{
	bands_with(2);
	bands_with(7);
	compare_all(soup(459, 1000, 0, EDGE_WRAP, RULE_CONWAY), (const int[]){64, 0},
	            2); /* interleaved */
}

static void once(void)
{
	static const int heights[] = {1, 130, 131, 256, 257, 300};
	struct world world = {0};
	struct error error = {0};
	struct engine *const engine = engine_new((struct engine_options){0}, &error);

	for (enum edge edge = EDGE_DEAD; edge <= EDGE_WRAP; edge++) {
		for (size_t i = 0; i < 3 * LENGTH(heights); i++) {
			struct naive naive = soup(heights[i / 3], 1 + below(200), 0, edge, some_rule(edge));

			to_world(&naive, &world);
			need(engine_step(engine, &world, 1, &error), error.text);
			naive_advance(&naive, 1);
			compare(&naive, &world, "once");
			free(naive.cells);
		}
	}
	engine_free(engine);
	world_free(&world);
}

/* Small worlds repeat early, so most of these runs are skipped. */
static void repeats(void)
{
	for (int i = 0; i < 60; i++) {
		const enum edge edge = i % 2 ? EDGE_WRAP : EDGE_DEAD;

		compare_all(soup(3 + below(7), 3 + below(7), 0, edge, some_rule(edge)),
		            (const int[]){1 + below(40), 1500 + below(500), 1 + below(700), 0}, 1);
	}
}

static void plane(void)
{
	for (int i = 0; i < 60; i++) {
		const int advances[] = {1, 1 + below(9), 4, 1, 1, 1, 1 + below(9), 0};
		struct naive naive =
			soup(55 + below(40), 55 + below(90), 27, EDGE_NONE, some_rule(EDGE_NONE));

		for (int j = 0; i % 4 == 0 && j < naive.rows * naive.columns; j++)
			naive.cells[j] &=
				!below(1 + naive.columns / 10); /* so thin that it is stepped as scattered */
		naive.top = below(200) - 100 + (i % 3 - 1) * (MAX_COORDINATE - 1000);
		naive.left = below(200) - 100 - (i % 3 - 1) * (MAX_COORDINATE - 1000);
		compare_all(naive, advances, 1);
	}
}

/* Long enough for tiles to fall asleep, be woken by what passes, and be freed. */
static void sleep_and_wake(void)
{
	for (int i = 0; i < 6; i++) {
		int advances[40] = {60, 61, 3};

		for (int advance = 3; advance < 39; advance++)
			advances[advance] = i % 3 + 1;
		/* Nothing in Conway's rule gets away faster than half a cell a generation. */
		compare_all(soup(270, 270, 120, EDGE_NONE, RULE_CONWAY), advances, 1);
	}
}

static bool run(struct world *world, struct engine_options options, int64_t generations,
                int advances)
{
	struct error error = {0};
	struct engine *const engine = engine_new(options, &error);
	bool done = engine && engine_load(engine, world, &error);

	while (done && advances--)
		done = engine_advance(engine, generations, &error);
	done = done && engine_store(engine, world, &error);
	engine_free(engine);
	return done;
}

/* Steps of many levels and any length, also in so little memory that it is collected many times. */
static void long_steps(void)
{
	struct world world = {0};

	for (int i = 0; i < 8; i++) {
		const int generations = 20 + below(50), side = 4 * generations + 40 + below(60);
		struct naive naive = soup(side, side, 2 * generations, EDGE_NONE, some_rule(EDGE_NONE)),
					 later = naive;

		later.top = naive.top = (i % 3 - 1) * (MAX_COORDINATE - 1000) + below(200);
		later.left = naive.left = (i % 2) * (1000 - MAX_COORDINATE) - below(200);
		later.cells = malloc((size_t)side * (size_t)side);
		need(later.cells, "memory");
		memcpy(later.cells, naive.cells, (size_t)side * (size_t)side);
		naive_advance(&later, 2 * (int64_t)generations);
		/* The least budgets are too small even for the pattern. */
		for (size_t memory = 1 << 11, runs = 0; runs < 4; memory *= 2) {
			to_world(&naive, &world);
			need(memory < 1 << 24, "a budget that is enough");
			if (run(&world, (struct engine_options){.method = METHOD_HASHLIFE, .memory = memory},
			        generations, 2)) {
				compare(&later, &world, "hashlife");
				runs++;
			}
		}
		free(naive.cells);
		free(later.cells);
	}
	world_free(&world);
}

/*
 * The population and the box, while tiles fall asleep and are woken. Only a wide soup has enough
 * tiles for the box to be cached.
 */
static void measures(void)
{
	struct error error = {0};
	struct world world = {0};

	for (size_t i = 0; i < 12; i++) {
		struct naive naive =
			soup(12 + below(30), i % 2 ? 1500 : 12 + below(60), 0, EDGE_NONE, RULE_CONWAY);
		const struct engine_options options = {.method = METHOD_TILES, .lanes = (size_t)1 << i % 4};
		struct engine *const quick = engine_new(options, &error), *const slow =
																	  engine_new(options, &error);

		to_world(&naive, &world);
		need(quick && slow && engine_load(quick, &world, &error), error.text);
		for (int advance = 0; advance < 400; advance++, comparisons++) {
			const int generations = i % 3 ? 4 * (int)(i % 3) : 1 + advance / 100;

			need(engine_advance(quick, generations, &error), error.text);
			for (int j = 0; j < generations; j++)
				need(engine_step(slow, &world, 1, &error), error.text);
			check_measure(quick, &world);
		}
		engine_free(quick);
		engine_free(slow);
		free(naive.cells);
	}
	world_free(&world);
}

/* Toggles cells between passes, also on tiles that sleep, with passes of every length. */
static void toggles(void)
{
	const struct stepper stepper = {.kernel = kernel_best(), .circuit = circuit_for(RULE_CONWAY)};
	struct tiles tiles = {0};
	struct world world = {0};

	for (int i = 0; i < 8; i++) {
		struct naive naive = soup(150, 150, 69, EDGE_NONE, RULE_CONWAY);
		const int generations = 1 + i % HALO;

		to_world(&naive, &world);
		need(tiles_load(&tiles, &world.cells, SIZE_MAX, &stepper), "memory");
		for (int pass = 0; pass < 80 / generations; pass++) {
			const int row = 55 + below(40), column = 55 + below(40),
					  bits = below(4) ? 0 : below(32);
			int64_t left = generations;

			for (int bit = 0; bit < 5; bit++)
				if (bits >> bit & 1)
					*cell(&naive, row, column + bit) ^= 1;
			world.cells.count = 0;
			need(cells_add(&world.cells, (struct span){row, column, (uint64_t)bits}) &&
			         tiles_toggle(&tiles, &world.cells) &&
			         tiles_advance(&tiles, &left, INT64_MAX) && tiles_store(&tiles, &world.cells),
			     "memory");
			naive_advance(&naive, generations);
			compare(&naive, &world, "toggled");
			need(tiles_population(&tiles) == world_population(&world), "the population");
		}
		free(naive.cells);
	}
	tiles_free(&tiles);
	world_free(&world);
}

/* Runs too long for the naive stepper, in which auto changes its mind, against tiles alone. */
static void choices(void)
{
	struct world expected = {0}, world = {0};

	for (int i = 0; i < 6; i++) {
		struct naive naive = soup(20 + below(130), 20 + below(130), 0, EDGE_NONE, RULE_CONWAY);
		const int generations = 1 + below(i % 2 ? 2000 : 40000), advances = i % 2 ? 20 : 1;

		to_world(&naive, &expected);
		need(run(&expected, (struct engine_options){.method = METHOD_TILES}, generations, advances),
		     "a long run");
		for (int way = 0; way < 5; way++) {
			/* With 4 KiB HashLife always fails, and tiles must take over. */
			static const size_t memories[] = {0, 1 << 12, 1 << 18, 1 << 18, 0};

			to_world(&naive, &world);
			need(run(&world,
			         (struct engine_options){.method = way < 3 ? METHOD_AUTO : METHOD_HASHLIFE,
			                                 .memory = memories[way],
			                                 .horizon = INT64_MAX},
			         generations, advances),
			     "a long run");
			need(world_equal(&world, 0, 0, &expected), "the cells of a long run");
			comparisons++;
		}
		free(naive.cells);
	}
	world_free(&expected);
	world_free(&world);
}

/* Not of an engine: any table comes back from its canonical spelling. */
static void spellings(void)
{
	for (; comparisons < 2000; comparisons++) {
		const struct rule rule = some_rule(EDGE_DEAD);
		char text[RULE_TEXT_SIZE];
		struct rule again;

		rule_format(rule, text);
		need(rule_parse(text, strlen(text), &again, &(struct error){0}) && rule_equal(rule, again),
		     text);
	}
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*run)(void);
	} cases[] = {
		{"widths", widths},
		{"bands", bands},
		{"interleaved", interleaved},
		{"threads", threads},
		{"once", once},
		{"repeats", repeats},
		{"plane", plane},
		{"sleep", sleep_and_wake},
		{"hashlife", long_steps},
		{"choices", choices},
		{"measures", measures},
		{"spellings", spellings},
		{"toggles", toggles},
	};

	if (argc == 2 && strcmp(argv[1], "kernels") == 0) {
		for (const struct kernel *kernel = kernel_best(); kernel; kernel = kernel->narrower)
			printf("%zu%c", 64 * kernel->lanes, kernel->narrower ? ' ' : '\n');
		return 0;
	}
	for (size_t i = 0; i < LENGTH(cases); i++)
		if (argc == 2 && strcmp(argv[1], cases[i].name) == 0)
			cases[i].run();
	need(comparisons > 0, "no such case");
	printf("%ld comparisons agree\n", comparisons);
	return 0;
}
