/* life-soup: seeded random frames. */
#include "frame/frame.h"
#include "tool/tool.h"
#include "tool/values.h"
#include "world/edit.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SIZE, EDGE, RULE, DENSITY, SEED, COUNT, SYMMETRY };

static const struct option option_table[] = {
	[SIZE] = {'s', "size", "ROWSxCOLUMNS", "the rectangle to fill (20x40)"},
	[EDGE] = {'e', "edge", "EDGE", "dead (the default), wrap or none"},
	[RULE] = {'r', "rule", "RULE", "the rule (B3/S23)"},
	[DENSITY] = {0, "density", "P", "the chance that a cell is alive (0.5)"},
	[SEED] = {0, "seed", "S", "the first frame's seed (1)"},
	[COUNT] = {0, "count", "N", "write N frames, with the seeds S to S+N-1 (1)"},
	[SYMMETRY] = {0, "symmetry", "GROUP", "C1 (none), C2, C4, D2+, D2x, D4+, D4x or D8"},
	{0},
};

static const struct usage usage = {
	.name = "life-soup",
	.operands = "",
	.summary = "Writes random frames. A seed gives the same cells everywhere and for ever.",
	.example = "life-soup --size 16x16 --edge none --count 100 | life-stat --fate",
	.options = option_table,
};

/* A bit for each set of flips that maps the soup to itself. */
enum {
	HALF_TURN = 1 << (FLIP_LEFT_RIGHT | FLIP_UP_DOWN),
	QUARTER_TURNS = 1 << (FLIP_DIAGONAL | FLIP_LEFT_RIGHT) | 1 << (FLIP_DIAGONAL | FLIP_UP_DOWN),
	MIRRORS = 1 << FLIP_LEFT_RIGHT | 1 << FLIP_UP_DOWN,
	DIAGONALS = 1 << FLIP_DIAGONAL | 1 << (FLIP_DIAGONAL | FLIP_LEFT_RIGHT | FLIP_UP_DOWN),
};

static const struct symmetry {
	const char *name;
	unsigned maps;
} symmetries[] = {
	{"C1", 0},
	{"C2", HALF_TURN},
	{"C4", HALF_TURN | QUARTER_TURNS},
	{"D2+", 1 << FLIP_LEFT_RIGHT},
	{"D2x", 1 << FLIP_DIAGONAL},
	{"D4+", HALF_TURN | MIRRORS},
	{"D4x", HALF_TURN | DIAGONALS},
	{"D8", HALF_TURN | QUARTER_TURNS | MIRRORS | DIAGONALS},
	{0},
};

struct settings {
	struct size size;
	enum edge edge;
	struct rule rule;
	double density;
	uint64_t seed, count;
	const struct symmetry *symmetry;
};

static double option_density(const struct options *options)
{
	const char first = *options->value;
	char *end;
	const double density = strtod(options->value, &end);

	if ((!is_digit(first) && first != '.') || *end || density > 1)
		option_refuse(options, "a number from 0 to 1");
	return density;
}

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {
		{DEFAULT_ROWS, DEFAULT_COLUMNS}, EDGE_DEAD, RULE_CONWAY, 0.5, 1, 1, symmetries};
	struct error error = {0};

	while (options_next(&options)) {
		switch (options.index) {
		case SIZE:
			settings.size = option_size(&options);
			break;
		case EDGE:
			settings.edge = option_edge(&options);
			break;
		case RULE:
			settings.rule = option_rule(&options);
			break;
		case DENSITY:
			settings.density = option_density(&options);
			break;
		case SEED:
			settings.seed = usage_number(options.label, options.value, 0, UINT64_MAX);
			break;
		case COUNT:
			settings.count = usage_number(options.label, options.value, 1, UINT64_MAX);
			break;
		case SYMMETRY:
			settings.symmetry = &symmetries[option_choice(&options, CHOICES(symmetries))];
			break;
		}
	}
	options_limit_operands(&options, 0);
	if (settings.symmetry->maps & (QUARTER_TURNS | DIAGONALS) &&
	    settings.size.rows != settings.size.columns)
		usage_error("the symmetry %s needs a square --size", settings.symmetry->name);
	if (settings.count - 1 > UINT64_MAX - settings.seed)
		usage_error("the last seed would pass the limit of 2^64-1");
	if (settings.edge == EDGE_NONE && !check_plane_rule(settings.rule, 0, &error))
		usage_error("%s: try %s", error.text, error.advice);
	return settings;
}

/* SplitMix64, by Steele, Lea and Flood. Stored seeds depend on every constant here. */
static uint64_t nth_random(uint64_t seed, int64_t n)
{
	uint64_t mixed = seed + (uint64_t)(n + 1) * 0x9e3779b97f4a7c15;

	mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
	mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
	return mixed ^ mixed >> 31;
}

/* The first cell, counted in reading order, that the symmetry maps this one to. */
static int64_t first_twin(const struct settings *settings, int64_t row, int64_t column)
{
	const struct size size = settings->size;
	int64_t first = row * size.columns + column;

	for (unsigned maps = settings->symmetry->maps; maps; maps &= maps - 1) {
		const struct point twin =
			flip_point((struct point){row, column}, size, (unsigned)lowest_bit(maps));

		first = lesser(first, twin.row * size.columns + twin.column);
	}
	return first;
}

static uint64_t nth_cell(const struct settings *settings, uint64_t seed, int64_t n)
{
	return (double)(int64_t)(nth_random(seed, n) >> 11) < settings->density * 0x1p53;
}

/* Looking for twins would double the time of a soup that has none, so it has a loop of its own. */
static struct span random_span(const struct settings *settings, uint64_t seed, int64_t row,
                               int64_t column)
{
	const int64_t columns = settings->size.columns, count = lesser(columns - column, 64);
	uint64_t bits = 0;

	if (settings->symmetry->maps)
		for (int64_t bit = 0; bit < count; bit++)
			bits |= nth_cell(settings, seed, first_twin(settings, row, column + bit)) << bit;
	else
		for (int64_t bit = 0; bit < count; bit++)
			bits |= nth_cell(settings, seed, row * columns + column + bit) << bit;
	return (struct span){row, column, bits};
}

static bool fill(struct world *world, const struct settings *settings, uint64_t seed,
                 struct error *error)
{
	const struct size size = settings->size;
	int64_t population = 0;

	snprintf(world->name, sizeof world->name, "soup-%" PRIu64, seed);
	if (!world_reset(world, settings->edge, size.rows, size.columns, error))
		return false;
	for (int64_t row = 0; row < size.rows; row++) {
		for (int64_t column = 0; column < size.columns; column += 64) {
			const struct span span = random_span(settings, seed, row, column);

			population += count_bits(span.bits);
			if ((world->edge == EDGE_NONE && !check_population(population, 0, error)) ||
			    !world_add(world, span, error))
				return false;
		}
	}
	return true;
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	struct world world = {.rule = settings.rule};
	struct error error = {0};

	for (uint64_t i = 0; i < settings.count && fill(&world, &settings, settings.seed + i, &error) &&
	                     frame_write(stdout, &world, &error);
	     i++)
		flush_output();
	world_free(&world);
	return finish(&error);
}
