/* life-soup: seeded random frames. */
#include "frame/frame.h"
#include "soup.h"
#include "tool/options.h"
#include "tool/tool.h"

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

struct settings {
	struct recipe recipe;
	struct rule rule;
	uint64_t seed, count;
};

static double option_density(const struct options *options)
{
	const char first = *options->value;
	char *end;
	const double density = strtod(options->value, &end);
	/* strtod alone would take a sign, blanks or "nan". */
	const bool is_number = (is_digit(first) || first == '.') && !*end;

	if (!is_number || density > 1)
		option_refuse(options, "a number from 0 to 1");
	return density;
}

static const struct symmetry *option_symmetry(const struct options *options)
{
	const struct catagolue_symmetry *const theirs = catagolue_symmetry(options->value);

	if (theirs)
		usage_error("for Catagolue's %s, give --symmetry %s --size %dx%d", theirs->name,
		            theirs->our_name, theirs->rows, theirs->columns);
	return &symmetries[option_choice(options, CHOICES(symmetries))];
}

/* Refuses options that do not go together. */
static void check_settings(const struct settings *settings)
{
	const struct recipe *const recipe = &settings->recipe;
	struct error error = {0};

	if (needs_square(recipe->symmetry) && recipe->size.rows != recipe->size.columns)
		usage_error("the symmetry %s needs a square --size", recipe->symmetry->name);
	if (settings->count - 1 > UINT64_MAX - settings->seed)
		usage_error("the last seed would pass the limit of 2^64-1");
	if (recipe->edge == EDGE_NONE && !check_plane_rule(settings->rule, 0, &error))
		usage_error("%s: try %s", error.text, error.advice);
}

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {
		.recipe = {{DEFAULT_ROWS, DEFAULT_COLUMNS},
	               EDGE_DEAD,
	               .density = 0.5,
	               .symmetry = symmetries},
		.rule = RULE_CONWAY,
		.seed = 1,
		.count = 1,
	};

	while (options_next(&options)) {
		switch (options.index) {
		case SIZE:
			settings.recipe.size = option_size(&options);
			break;
		case EDGE:
			settings.recipe.edge = option_edge(&options);
			break;
		case RULE:
			settings.rule = option_rule(&options);
			break;
		case DENSITY:
			settings.recipe.density = option_density(&options);
			break;
		case SEED:
			settings.seed = usage_number(options.label, options.value, 0, UINT64_MAX);
			break;
		case COUNT:
			settings.count = usage_number(options.label, options.value, 1, UINT64_MAX);
			break;
		case SYMMETRY:
			settings.recipe.symmetry = option_symmetry(&options);
			break;
		}
	}
	options_limit_operands(&options, 0);
	check_settings(&settings);
	return settings;
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	struct world world = {.rule = settings.rule};
	struct error error = {0};

	for (uint64_t i = 0; i < settings.count; i++) {
		if (!make_soup(&world, &settings.recipe, settings.seed + i, &error) ||
		    !frame_write(stdout, &world, &error))
			break;
		flush_output();
	}
	world_free(&world);
	return finish(&error);
}
