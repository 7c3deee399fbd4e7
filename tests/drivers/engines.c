/*
 * Runs the engines against a naive stepper, on seeded random worlds, with every kernel that this
 * machine has. It prints the first difference and exits with 1, or else the number of comparisons.
 *
 * usage: engines CASE, from the table in main; or engines kernels, for their widths in bits
 */
#include "step/kernel/kernel.h"
#include "step/step.h"
#include "world/walk.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* A byte a cell. It stands for the plane too, if its walls are out of reach. */
struct naive {
	int rows, columns;
	int64_t top, left;
	enum edge edge;
	struct rule rule;
	unsigned char *cells;
};

static long comparisons;

static int below(int limit)
{
	static uint64_t state = 1;

	state = state * 6364136223846793005 + 1442695040888963407;
	return (int)((state >> 33) % (unsigned)limit);
}

static void need(bool done, const char *what)
{
	if (!done) {
		printf("failed: %s\n", what);
		exit(1);
	}
}

static struct rule some_rule(enum edge edge)
{
	if (below(2))
		return RULE_CONWAY;
	return (struct rule){(uint16_t)(below(512) & (edge == EDGE_NONE ? ~1 : ~0)),
	                     (uint16_t)below(512)};
}

static unsigned char *cell(const struct naive *naive, int row, int column)
{
	return naive->cells + (size_t)row * (size_t)naive->columns + column;
}

/* A soup that keeps `margin` cells away from the edges. */
static struct naive soup(int rows, int columns, int margin, enum edge edge, struct rule rule)
{
	const struct naive naive = {
		rows, columns, 0, 0, edge, rule, calloc((size_t)rows, (size_t)columns)};

	need(naive.cells, "memory");
	for (int row = margin; row < rows - margin; row++)
		for (int column = margin; column < columns - margin; column++)
			*cell(&naive, row, column) = below(5) < 2;
	return naive;
}

static int alive(const struct naive *naive, int row, int column)
{
	if (row >= 0 && row < naive->rows && column >= 0 && column < naive->columns)
		return *cell(naive, row, column);
	return naive->edge == EDGE_WRAP && *cell(naive, (row + naive->rows) % naive->rows,
	                                         (column + naive->columns) % naive->columns);
}

static void naive_advance(struct naive *naive, int64_t generations)
{
	for (; generations > 0; generations--) {
		struct naive next = *naive;

		next.cells = calloc((size_t)naive->rows, (size_t)naive->columns);
		need(next.cells, "memory");
		for (int row = 0; row < naive->rows; row++) {
			for (int column = 0; column < naive->columns; column++) {
				const int self = alive(naive, row, column);
				int count = -self;

				for (int i = 0; i < 9; i++)
					count += alive(naive, row + i / 3 - 1, column + i % 3 - 1);
				*cell(&next, row, column) =
					(self ? naive->rule.survival : naive->rule.birth) >> count & 1;
			}
		}
		free(naive->cells);
		*naive = next;
	}
}

static void to_world(const struct naive *naive, struct world *world)
{
	struct error error = {0};

	world->rule = naive->rule;
	need(world_reset(world, naive->edge, naive->rows, naive->columns, &error), error.text);
	for (int row = 0; row < naive->rows; row++)
		for (int column = 0; column < naive->columns; column++)
			if (*cell(naive, row, column))
				need(world_add(world, (struct span){naive->top + row, naive->left + column, 1},
				               &error),
				     error.text);
}

static void compare(const struct naive *naive, const struct world *world, size_t lanes)
{
	struct error error = {0};
	int64_t missing = 0;
	char rule[RULE_TEXT_SIZE];

	for (int i = 0; i < naive->rows * naive->columns; i++)
		missing += naive->cells[i];
	for (struct walk walk = walk_start(world, EVERYWHERE, &error); walk_next(&walk);) {
		for (uint64_t bits = walk.span.bits; bits; bits &= bits - 1) {
			const int64_t row = walk.span.row - naive->top;
			const int64_t column = walk.span.column + lowest_bit(bits) - naive->left;
			const bool right = row >= 0 && row < naive->rows && column >= 0 &&
			                   column < naive->columns && *cell(naive, (int)row, (int)column);

			missing += right ? -1 : 1;
		}
	}
	if (missing || failed(&error)) {
		printf("differs: %dx%d, edge %s, %s, generation %" PRId64 ", %zu lanes\n", naive->rows,
		       naive->columns, edge_names[naive->edge], rule_format(naive->rule, rule),
		       world->generation, lanes);
		exit(1);
	}
	comparisons++;
}

/* Advances by each leg in turn, with all kernels side by side. A leg of 0 ends the list. */
static void race(struct naive naive, const int *legs, int threads)
{
	struct engine *engines[4];
	struct world world = {0};
	struct error error = {0};
	size_t count = 0;

	to_world(&naive, &world);
	for (size_t lanes = 1; lanes <= kernel_best()->lanes; lanes *= 2, count++) {
		engines[count] =
			engine_new((struct engine_options){.threads = threads, .lanes = lanes}, &error);
		need(engines[count] && engine_load(engines[count], &world, &error), error.text);
	}
	for (; *legs; legs++) {
		naive_advance(&naive, *legs);
		for (size_t i = 0; i < count; i++) {
			need(engine_advance(engines[i], *legs, &error) &&
			         engine_store(engines[i], &world, &error),
			     error.text);
			compare(&naive, &world, (size_t)1 << i);
			if (naive.edge == EDGE_NONE) {
				const struct box quick = engine_box(engines[i]), slow = world_box(&world);

				need(memcmp(&quick, &slow, sizeof quick) == 0, "the box");
				need(engine_population(engines[i]) == world_population(&world), "the population");
			}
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
					race(soup(heights[j], columns, 0, edge, some_rule(edge)),
					     (const int[]){1, 1, 5, 0}, 1);
}

/* Worlds that are cut into bands, over whole and broken passes. */
static void bands_with(int threads)
{
	for (enum edge edge = EDGE_DEAD; edge <= EDGE_WRAP; edge++) {
		race(soup(2801, 19, 0, edge, some_rule(edge)), (const int[]){1, 2, 67, 0}, threads);
		race(soup(530, 513, 0, edge, RULE_CONWAY), (const int[]){35, 0}, threads);
	}
}

static void bands(void)
{
	bands_with(1);
	race(soup(129, 4100, 0, EDGE_WRAP, RULE_CONWAY), (const int[]){33, 0}, 1); /* just one */
}

/* Wide worlds are woven for the long leg, and stay so for the last. */
static void woven(void)
{
	static const int columns[] = {961, 1023, 1024, 1025, 1040, 1537, 4095, 4096, 4097, 8200};

	for (enum edge edge = EDGE_DEAD; edge <= EDGE_WRAP; edge++) {
		for (size_t i = 0; i < LENGTH(columns); i++) {
			/* So thin a soup would die out under most rules, but not B1357/S1357 or B3/S12345. */
			const struct rule rule = i % 2 ? (struct rule){0xaa, 0xaa} : (struct rule){0x08, 0x3e};

			race(soup(2 + below(5), columns[i], 0, edge, rule), (const int[]){1, 65, 1, 0}, 1);
		}
		race(soup(131, 1000, 0, edge, RULE_CONWAY), (const int[]){65, 0}, 1);
	}
}

static void threads(void)
{
	bands_with(2);
	bands_with(7);
	race(soup(459, 1000, 0, EDGE_WRAP, RULE_CONWAY), (const int[]){64, 0}, 2); /* woven */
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
			need(engine_step_once(engine, &world, &error), error.text);
			naive_advance(&naive, 1);
			compare(&naive, &world, kernel_best()->lanes);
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

		race(soup(3 + below(7), 3 + below(7), 0, edge, some_rule(edge)),
		     (const int[]){1 + below(40), 1500 + below(500), 1 + below(700), 0}, 1);
	}
}

static void plane(void)
{
	for (int i = 0; i < 40; i++) {
		const int legs[] = {1, 1 + below(9), 4, 1, 1, 1, 1 + below(9), 0};
		struct naive naive =
			soup(55 + below(40), 55 + below(90), 27, EDGE_NONE, some_rule(EDGE_NONE));

		naive.top = below(200) - 100 + (i % 3 - 1) * (MAX_COORDINATE - 1000);
		naive.left = below(200) - 100 - (i % 3 - 1) * (MAX_COORDINATE - 1000);
		race(naive, legs, 1);
	}
}

/* Long enough for tiles to fall asleep, be woken by what passes, and be freed. */
static void sleep_and_wake(void)
{
	for (int i = 0; i < 6; i++) {
		int legs[40] = {60, 61, 3};

		for (int leg = 3; leg < 39; leg++)
			legs[leg] = i % 3 + 1;
		/* Nothing in Conway's rule gets away faster than half a cell a generation. */
		race(soup(270, 270, 120, EDGE_NONE, RULE_CONWAY), legs, 1);
	}
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*run)(void);
	} cases[] = {
		{"widths", widths}, {"bands", bands},     {"woven", woven}, {"threads", threads},
		{"once", once},     {"repeats", repeats}, {"plane", plane}, {"sleep", sleep_and_wake},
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
