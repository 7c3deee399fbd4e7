/* life-search: still lifes, oscillators and ships, found from their description. See search.h. */
#include "frame/frame.h"
#include "search.h"
#include "tool/search_report.h"
#include "tool/tool.h"
#include "tool/values.h"

#include <inttypes.h>

enum { PERIOD, MOVE, SIZE, RULE, SYMMETRY, POPULATION, COUNT, SEED, PROGRESS };

enum { DEFAULT_SIDE = 8, DESCRIPTION_SIZE = 128 };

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
	int64_t count;
	uint64_t seed;
	bool progress;
};

/* Refuses options that do not go together. */
static void check_settings(const struct settings *settings)
{
	const struct space *const space = &settings->space;
	struct error error = {0};

	if (!check_unknowns(box_size(space->box), space->motion.period, &error))
		usage_error("%s: try a smaller --size or --period", error.text);
	if (!check_plane_rule(space->rule, 0, &error))
		usage_error("%s", error.text);
	if (!rule_is_isotropic(&space->rule))
		usage_error("apgcodes need a rule that is the same when turned or mirrored");
	if (!keeps_shift(space->symmetry, space->motion))
		usage_error(
			"the symmetry %s would change the direction of --move: a ship can have D2+ if it "
			"goes up or down, and D2x if DOWN equals RIGHT",
			space->symmetry->name);
	if (needs_square(space->symmetry) && space->box.rows != space->box.columns)
		usage_error("the symmetry %s needs a square --size", space->symmetry->name);
}

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {
		.space = {RULE_CONWAY,
	              {.period = 1},
	              {0, 0, DEFAULT_SIDE, DEFAULT_SIDE},
	              symmetries,
	              .max_population = -1},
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
			space->box = box_at((struct point){0, 0}, option_size(&options));
			break;
		case RULE:
			space->rule = option_rule(&options);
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

static void describe_motion(char text[DESCRIPTION_SIZE], struct motion motion)
{
	if (motion_shifts(motion))
		snprintf(text, DESCRIPTION_SIZE,
		         "ship of period %" PRId64 " that moves %" PRId64 ",%" PRId64, motion.period,
		         motion.down, motion.right);
	else if (motion.period > 1)
		snprintf(text, DESCRIPTION_SIZE, "oscillator of period %" PRId64, motion.period);
	else
		snprintf(text, DESCRIPTION_SIZE, "still life");
}

/* Someone who asks for period 8 and a shift of 2,2 may mean any ship of that speed. */
static void advise_lower_period(struct motion motion, struct error *error)
{
	const struct error before = *error;

	for (int64_t n = motion.period; n > 1 && motion_shifts(motion); n--) {
		if (motion.period % n == 0 && motion.down % n == 0 && motion.right % n == 0) {
			advise(error,
			       "%s; or the same speed with --period %" PRId64 " --move %" PRId64 ",%" PRId64,
			       before.advice, motion.period / n, motion.down / n, motion.right / n);
			return;
		}
	}
}

/* Says what the search has ruled out, and what would let it try more. */
static void describe_none(const struct space *space, const char *idle_side, struct error *error)
{
	const bool limited = space->max_population >= 0 && !idle_side,
			   symmetric = space->symmetry->maps;
	char what[DESCRIPTION_SIZE], cells[64] = "", larger[64] = "a larger --size";

	describe_motion(what, space->motion);
	if (is_over_speed_limit(&space->rule, space->motion)) {
		fail_as(ERROR_NONE_FOUND, error, "no %s exists: nothing is that fast under this rule",
		        what);
		advise(error, "a larger --period");
		return;
	}
	if (limited)
		snprintf(cells, sizeof cells, " with a population of at most %" PRId64,
		         space->max_population);
	if (idle_side) {
		snprintf(cells, sizeof cells, ", however many %s the box has", idle_side);
		snprintf(larger, sizeof larger, "a --size with more %s",
		         *idle_side == 'r' ? "columns" : "rows");
	}
	fail_as(ERROR_NONE_FOUND, error, "no %s fits in %" PRId64 "x%" PRId64 "%s%s%s", what,
	        space->box.rows, space->box.columns, symmetric ? " under " : "",
	        symmetric ? space->symmetry->name : "", cells);
	advise(error, "%s%s%s", larger, limited ? " or --max-population" : "",
	       symmetric ? ", or another --symmetry" : "");
	advise_lower_period(space->motion, error);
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
	const char *idle_side = NULL;

	snprintf(report.advice, sizeof report.advice,
	         "for any object, a larger --size or a --symmetry; for a proof, a narrower --size");
	if (results_start(&results))
		idle_side = run_portfolio(settings.space, settings.seed, &effort, &results);
	search_report_finish(&report);
	if (!failed(&error) && !results.written)
		describe_none(&settings.space, idle_side, &error);
	results_free(&results);
	return finish(&error);
}
