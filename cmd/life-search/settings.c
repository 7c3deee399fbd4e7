#include "search.h"

#include "base/array.h"
#include "solve/problem.h"
#include "tool/options.h"
#include "tool/tool.h"

enum {
	PERIOD,
	MOVE,
	SIZE,
	RULE,
	SYMMETRY,
	POPULATION,
	SMALLEST,
	COUNT,
	SEED,
	PROGRESS,
	FREE,
	ROTOR,
	MARGIN
};

enum { DEFAULT_SIDE = 8, DEFAULT_MARGIN = 2 };

static const struct option option_table[] = {
	[PERIOD] = {0, "period", "P", "it repeats after P generations, and no sooner (1)"},
	[MOVE] = {0, "move", "DOWN,RIGHT", "and has then moved this far (0,0)"},
	[SIZE] = {'s', "size", "ROWSxCOLUMNS", "the box that holds all its generations (8x8)"},
	[RULE] = {'r', "rule", "RULE", "the rule (B3/S23)"},
	[SYMMETRY] = {0, "symmetry", "GROUP", "C1 (none), C2, C4, D2+, D2x, D4+, D4x or D8"},
	[POPULATION] = {0, "max-population", "N", "the most live cells in its first generation"},
	[SMALLEST] = {0, "smallest", NULL, "write only what has the least population"},
	[COUNT] = {0, "count", "K|all", "write up to K different objects (1)"},
	[SEED] = {0, "seed", "S", "vary the order of the search"},
	[PROGRESS] = {0, "progress", NULL, "show the search's work on standard error"},
	[FREE] = {0, "free", "RECTANGLE", "complete each frame inside TOP,LEFT,ROWSxCOLUMNS"},
	[ROTOR] = {0, "rotor", NULL, "find a stator for the frames' changing cells"},
	[MARGIN] = {0, "margin", "CELLS", "with those two, the room around the frames (2)"},
	{0},
};

static const struct usage usage = {
	.name = "life-search",
	.operands = "[FILE...]",
	.summary = "Searches a box for still lifes, oscillators or spaceships. With --free or\n"
			   "--rotor it completes one from the frames that it reads.",
	.example = "life-search --period 3 | life-step -n 3 --every 1 | life-render",
	.options = option_table,
};

/* Refuses options that do not go together. */
static void check_settings(const struct settings *settings, unsigned used)
{
	const struct space *const space = &settings->space;
	struct error error = {0};

	if (completes(settings) && used & (1 << SIZE | 1 << RULE))
		usage_error("--free and --rotor take the box and the rule from the frames, not from --size "
		            "or --rule");
	if (settings->rotor && used & (1 << PERIOD | 1 << MOVE | 1 << FREE))
		usage_error(
			"--rotor takes all the frames as one period, so it has no --period, --move or --free");
	if (!completes(settings) && used & 1 << MARGIN)
		usage_error("--margin is for --free and --rotor");
	if (!completes(settings) && !check_unknowns(box_size(space->box), space->motion.period, &error))
		usage_error("%s: try a smaller --size or --period", error.text);
	if (!check_plane_rule(space->rule, 0, &error) || !check_isotropic(&space->rule, &error))
		usage_error("%s", error.text);
	if (!keeps_shift(space->symmetry, space->motion))
		usage_error(
			"the symmetry %s would change the direction of --move: a ship can have D2+ if it "
			"goes up or down, and D2x if DOWN equals RIGHT",
			space->symmetry->name);
	if (needs_square(space->symmetry) && space->box.rows != space->box.columns)
		usage_error("the symmetry %s needs a square --size", space->symmetry->name);
}

static void add_free_box(struct settings *settings, struct box box, struct error *error)
{
	if (RESERVE(settings->free_boxes, settings->free_capacity, settings->free_count + 1))
		settings->free_boxes[settings->free_count++] = box;
	else
		fail_memory(error);
}

static void set_option(struct settings *settings, const struct options *options,
                       struct error *error)
{
	struct space *const space = &settings->space;

	switch (options->index) {
	case PERIOD:
		space->motion.period = option_count(options, 1);
		break;
	case MOVE:
		space->motion.down = option_shift(options).row;
		space->motion.right = option_shift(options).column;
		break;
	case SIZE:
		space->box = box_at((struct point){0, 0}, option_size(options));
		break;
	case RULE:
		space->rule = option_rule(options);
		break;
	case SYMMETRY:
		space->symmetry = &symmetries[option_choice(options, CHOICES(symmetries))];
		break;
	case POPULATION:
		space->max_population = option_count(options, 0);
		break;
	case SMALLEST:
		settings->smallest = true;
		break;
	case COUNT:
		settings->count = option_count_or_all(options);
		break;
	case SEED:
		settings->seed = usage_number(options->label, options->value, 0, UINT64_MAX);
		break;
	case PROGRESS:
		settings->progress = true;
		break;
	case FREE:
		add_free_box(settings, option_box(options), error);
		break;
	case ROTOR:
		settings->rotor = true;
		break;
	case MARGIN:
		settings->margin = option_count(options, 0);
		break;
	}
}

void read_settings(struct settings *settings, int argc, char **argv, struct error *error)
{
	struct options options = options_start(&usage, argc, argv);
	const struct box box = {0, 0, DEFAULT_SIDE, DEFAULT_SIDE};
	unsigned used = 0; /* a bit for each option */

	*settings = (struct settings){
		.space = {RULE_CONWAY, {.period = 1}, box, symmetries, .max_population = -1},
		.count = 1,
		.margin = DEFAULT_MARGIN,
		.files = options.operands,
	};
	for (; options_next(&options); used |= 1U << options.index)
		set_option(settings, &options, error);
	if (failed(error))
		return;
	if (!completes(settings))
		options_limit_operands(&options, 0);
	check_settings(settings, used);
}
