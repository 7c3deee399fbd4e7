/* life-search: still lifes, oscillators and ships, found from their description. See search.h. */
#include "frame/frame.h"
#include "search.h"
#include "tool/search_report.h"
#include "tool/tool.h"
#include "tool/values.h"

#include <inttypes.h>

enum { PERIOD, MOVE, SIZE, RULE, SYMMETRY, POPULATION, COUNT, SEED, PROGRESS };

enum { DEFAULT_SIDE = 8 };

static const struct option option_table[] = {
	[PERIOD] = {0, "period", "P", "it repeats after P generations, and no sooner (1)"},
	[MOVE] = {0, "move", "DOWN,RIGHT", "and has then moved this far (0,0)"},
	[SIZE] = {'s', "size", "ROWSxCOLUMNS", "the box that holds all its generations (8x8)"},
	[RULE] = {'r', "rule", "RULE", "the rule (B3/S23)"},
	[SYMMETRY] = {0, "symmetry", "GROUP", "C1 (none), C2, C4, D2+, D2x, D4+, D4x or D8"},
	[POPULATION] = {0, "max-population", "N", "the most live cells in its first generation"},
	[COUNT] = {0, "count", "K|all", "write up to K different objects (1)"},
	[SEED] = {0, "seed", "S", "vary the order of the search"},
	[PROGRESS] = {0, "progress", NULL, "show the search's work on standard error"},
	{0},
};

static const struct usage usage = {
	.name = "life-search",
	.operands = "",
	.summary = "Searches a box for still lifes, oscillators or spaceships.",
	.example = "life-search --period 3 | life-step -n 3 --every 1 | life-render",
	.options = option_table,
};

struct settings {
	struct space space;
	struct rule rule;
	int64_t count;
	uint64_t seed;
	bool progress;
};

/* Refuses options that do not go together. */
static void check_settings(const struct settings *settings)
{
	const struct space *const space = &settings->space;
	struct error error = {0};

	if (!check_unknowns(space->size, space->motion.period, &error))
		usage_error("%s: try a smaller --size or --period", error.text);
	if (!check_plane_rule(settings->rule, 0, &error))
		usage_error("%s", error.text);
	if (!rule_is_isotropic(&settings->rule))
		usage_error("apgcodes need a rule that is the same when turned or mirrored");
	if (!keeps_shift(space->symmetry, space->motion))
		usage_error(
			"the symmetry %s would change the direction of --move: a ship can have D2+ if it "
			"goes up or down, and D2x if DOWN equals RIGHT",
			space->symmetry->name);
	if (needs_square(space->symmetry) && space->size.rows != space->size.columns)
		usage_error("the symmetry %s needs a square --size", space->symmetry->name);
}

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {
		.space = {{.period = 1}, {DEFAULT_SIDE, DEFAULT_SIDE}, symmetries, .max_population = -1},
		.rule = RULE_CONWAY,
		.count = 1,
	};
	struct space *const space = &settings.space;
	struct point shift = {0, 0};

	while (options_next(&options)) {
		switch (options.index) {
		case PERIOD:
			space->motion.period = option_count(&options, 1);
			break;
		case MOVE:
			shift = option_shift(&options);
			break;
		case SIZE:
			space->size = option_size(&options);
			break;
		case RULE:
			settings.rule = option_rule(&options);
			break;
		case SYMMETRY:
			space->symmetry = &symmetries[option_choice(&options, CHOICES(symmetries))];
			break;
		case POPULATION:
			space->max_population = option_count(&options, 0);
			break;
		case COUNT:
			settings.count = option_count_or_all(&options);
			break;
		case SEED:
			settings.seed = usage_number(options.label, options.value, 0, UINT64_MAX);
			break;
		case PROGRESS:
			settings.progress = true;
			break;
		}
	}
	space->motion = (struct motion){space->motion.period, shift.row, shift.column};
	options_limit_operands(&options, 0);
	check_settings(&settings);
	return settings;
}

/* Says what the search has ruled out, and what would let it try more. */
static void describe_none(const struct space *space, struct error *why_none)
{
	const struct motion motion = space->motion;
	const bool limited = space->max_population >= 0, symmetric = space->symmetry->maps;
	char what[128] = "still life", cells[64] = "";

	if (motion_shifts(motion))
		snprintf(what, sizeof what, "ship of period %" PRId64 " that moves %" PRId64 ",%" PRId64,
		         motion.period, motion.down, motion.right);
	else if (motion.period > 1)
		snprintf(what, sizeof what, "oscillator of period %" PRId64, motion.period);
	if (is_faster_than_light(motion)) {
		fail_as(ERROR_NONE_FOUND, why_none,
		        "no %s exists: nothing goes more than one cell a generation", what);
		advise(why_none, "a larger --period");
		return;
	}
	if (limited)
		snprintf(cells, sizeof cells, " with a population of at most %" PRId64,
		         space->max_population);
	fail_as(ERROR_NONE_FOUND, why_none, "no %s fits in %" PRId64 "x%" PRId64 "%s%s%s", what,
	        space->size.rows, space->size.columns, symmetric ? " under " : "",
	        symmetric ? space->symmetry->name : "", cells);
	advise(why_none, "a larger --size%s%s", limited ? " or --max-population" : "",
	       symmetric ? ", or another --symmetry" : "");
}

static bool write_frame(const struct world *object, struct error *error)
{
	frame_write(stdout, object, error);
	flush_output();
	return !failed(error);
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	struct error error = {0};
	struct search_report report = search_report_start(settings.progress);
	struct effort effort = {&error, search_report_update, .context = &report};
	struct results results = {settings.space.motion, settings.count, write_frame, .error = &error};

	snprintf(report.advice, sizeof report.advice,
	         "a smaller --size or --period, a --symmetry, or another --seed");
	if (results_start(&results) && !is_faster_than_light(settings.space.motion))
		run_portfolio(settings.space, settings.rule, settings.seed, &effort, &results);
	search_report_finish(&report);
	if (!failed(&error) && !results.written)
		describe_none(&settings.space, &error);
	results_free(&results);
	return finish(&error);
}
