/* life-stat: frames to a table of facts. */
#include "base/clock.h"
#include "step/step.h"
#include "table.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"

enum { FATE, IDENTIFY, EVERY, GENERATIONS, NO_HEADER, LONG };

static const struct option option_table[] = {
	[FATE] = {0, "fate", NULL, "add what becomes of the frame, and when"},
	[IDENTIFY] = {0, "identify", NULL, "add that, and the facts of a LifeWiki infobox"},
	[EVERY] = {0, "every", "K", "run the frame, with a line for each Kth generation"},
	[GENERATIONS] = {'n', "generations", "N", "how far to look ahead, or to run (100000)"},
	[NO_HEADER] = {0, "no-header", NULL, "leave out the line of column names"},
	[LONG] = {'l', "long", NULL, "give each column a line, with its name"},
	{0},
};

static const struct usage usage = {
	.name = "life-stat",
	.operands = "[FILE...]",
	.summary = "Writes a tab-separated line for each frame: its population, box and fate.",
	.example = "life-parse -p R-pentomino | life-stat --fate --long",
	.options = option_table,
};

struct settings {
	enum fact_group last_group; /* of the columns */
	enum layout layout;
	int64_t generations, every; /* `every` is 0 to run no frame */
	char **files;
};

static void choose_layout(struct settings *settings, enum layout layout)
{
	if (settings->layout != LAYOUT_WITH_HEADER && settings->layout != layout)
		usage_error("give either --no-header or --long");
	settings->layout = layout;
}

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {GROUP_MEASURE, .generations = DEFAULT_GENERATIONS,
	                            .files = options.operands};

	while (options_next(&options)) {
		switch (options.index) {
		case FATE:
			if (settings.last_group != GROUP_INFOBOX)
				settings.last_group = GROUP_FATE;
			break;
		case IDENTIFY:
			settings.last_group = GROUP_INFOBOX;
			break;
		case EVERY:
			settings.every = option_count(&options, 1);
			break;
		case GENERATIONS:
			settings.generations = option_run(&options);
			break;
		case NO_HEADER:
			choose_layout(&settings, LAYOUT_NO_HEADER);
			break;
		case LONG:
			choose_layout(&settings, LAYOUT_LONG);
			break;
		}
	}
	if (settings.last_group != GROUP_MEASURE && settings.every)
		usage_error("give either %s or --every",
		            settings.last_group == GROUP_FATE ? "--fate" : "--identify");
	if (settings.generations == ENDLESS && !settings.every)
		usage_error("-n inf needs --every");
	return settings;
}

/*
 * The lines of --every after the frame's own. To flush each would be slow, so they go out ten times
 * a second.
 */
static void print_later(struct table *table, struct engine *engine, const struct world *world,
                        const struct settings *settings, struct error *error)
{
	const bool endless = settings->generations == ENDLESS;
	struct facts facts = facts_start(world);
	double due = 0;

	if (!settings->generations || !engine_load(engine, world, error))
		return;
	for (int64_t left = endless ? INT64_MAX : settings->generations; left > 0;) {
		const int64_t leg = lesser(left, settings->every);

		if (!engine_advance(engine, leg, error) || !engine_measure(engine, &facts.measure, error))
			return;
		facts.generation = engine_generation(engine);
		print_row(table, &facts);
		left -= endless ? 0 : leg;
		if (!left || clock_seconds() > due) {
			flush_output();
			due = clock_seconds() + 0.1;
		}
	}
}

/* Nothing is printed after a failure. */
static bool print_own_row(struct table *table, struct analysis *analysis, const struct world *world,
                          struct error *error)
{
	struct facts facts = facts_start(world);

	if (!facts_work_out(&facts, table->last_group, analysis, error))
		return false;
	print_row(table, &facts);
	flush_output();
	return true;
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	const int64_t generations = settings.generations == ENDLESS ? INT64_MAX : settings.generations;
	struct table table = {.last_group = settings.last_group, .layout = settings.layout};
	struct files files = {.names = settings.files};
	struct world world = {0};
	struct error error = {0};
	struct engine *const engine =
		engine_new((struct engine_options){.horizon = generations}, &error);
	const struct analysis_options options = {generations, .max_population = DEFAULT_MAX_POPULATION};
	struct analysis *const analysis = analysis_new(options, &error);

	while (files_next_frame(&files, &world, &error)) {
		if (settings.every && !check_advance(world.generation, settings.generations, &error))
			break;
		if (print_own_row(&table, analysis, &world, &error) && settings.every)
			print_later(&table, engine, &world, &settings, &error);
	}
	files_close(&files);
	analysis_free(analysis);
	engine_free(engine);
	world_free(&world);
	return finish(&error);
}
