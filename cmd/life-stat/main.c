/* life-stat: frames to a table of facts. */
#include "base/clock.h"
#include "facts/facts.h"
#include "step/step.h"
#include "tool/files.h"
#include "tool/options.h"
#include "tool/tool.h"

enum { FATE, IDENTIFY, KEYS, EVERY, GENERATIONS, NO_HEADER, LONG };

static const struct option option_table[] = {
	[FATE] = {0, "fate", NULL, "add what becomes of the frame, and when"},
	[IDENTIFY] = {0, "identify", NULL, "add that, and the facts of a LifeWiki infobox"},
	[KEYS] = {0, "keys", "KEY,...", "print just these columns; see life-stat(1) for more"},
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

/* The first two have a line for each row, with tabs. --long has a line for each value. */
enum layout { LAYOUT_WITH_HEADER, LAYOUT_NO_HEADER, LAYOUT_LONG };

struct settings {
	struct keys columns;
	enum layout layout;
	int64_t generations, every; /* `every` is 0 to run no frame */
	bool has_generations;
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
	struct settings settings = {.generations = DEFAULT_GENERATIONS, .files = options.operands};
	struct error error = {0};
	int columns = PLAIN_COLUMNS;

	while (options_next(&options)) {
		switch (options.index) {
		case FATE:
			columns = (int)greater(columns, FATE_COLUMNS);
			break;
		case IDENTIFY:
			columns = IDENTIFY_COLUMNS;
			break;
		case KEYS:
			if (!parse_keys(options.value, &settings.columns, &error))
				usage_error("%s", error.text);
			break;
		case EVERY:
			settings.every = option_count(&options, 1);
			break;
		case GENERATIONS:
			settings.generations = option_run(&options);
			settings.has_generations = true;
			break;
		case NO_HEADER:
			choose_layout(&settings, LAYOUT_NO_HEADER);
			break;
		case LONG:
			choose_layout(&settings, LAYOUT_LONG);
			break;
		}
	}
	if ((columns > PLAIN_COLUMNS) + (settings.columns.count > 0) + (settings.every > 0) > 1)
		usage_error("give either %s or %s",
		            columns == PLAIN_COLUMNS  ? "--keys"
		            : columns == FATE_COLUMNS ? "--fate"
		                                      : "--identify",
		            settings.every ? "--every" : "--keys");
	if (!settings.columns.count)
		for (; settings.columns.count < columns; settings.columns.count++)
			settings.columns.at[settings.columns.count] = &fact_table[settings.columns.count];
	if (settings.generations == ENDLESS && !settings.every)
		usage_error("-n inf needs --every");
	return settings;
}

/* Prints a field of a tab-separated line, and what follows it. */
static void print_field(const struct keys *columns, int index, const char *text)
{
	fputs(text, stdout);
	putchar(index + 1 < columns->count ? '\t' : '\n');
}

/* The first row comes with the header. */
static void print_row(const struct settings *settings, const struct facts *facts, bool is_first)
{
	const struct keys *const columns = &settings->columns;
	char buffer[FACT_TEXT_SIZE];

	for (int i = 0; i < columns->count && is_first && settings->layout == LAYOUT_WITH_HEADER; i++)
		print_field(columns, i, columns->at[i]->name);
	if (settings->layout == LAYOUT_LONG && !is_first)
		putchar('\n');
	for (int i = 0; i < columns->count; i++) {
		const char *const value = fact_text(columns->at[i], facts, buffer);

		if (settings->layout == LAYOUT_LONG)
			printf("%-12s%s\n", columns->at[i]->name, value);
		else
			print_field(columns, i, value);
	}
	check_output();
}

/*
 * The lines of --every after the frame's own. To flush each would be slow, so they go out ten times
 * a second.
 */
static void print_later(struct engine *engine, const struct world *world,
                        const struct settings *settings, struct error *error)
{
	const bool endless = settings->generations == ENDLESS;
	struct facts facts = facts_start(world, 0);
	double due = 0;

	if (!settings->generations || !engine_load(engine, world, error))
		return;
	for (int64_t left = endless ? INT64_MAX : settings->generations; left > 0;) {
		const int64_t leg = lesser(left, settings->every);

		if (!engine_advance(engine, leg, error) || !engine_measure(engine, &facts.measure, error))
			return;
		facts.generation = engine_generation(engine);
		print_row(settings, &facts, false);
		left -= endless ? 0 : leg;
		if (!left || clock_seconds() > due) {
			flush_output();
			due = clock_seconds() + 0.1;
		}
	}
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	const int64_t generations = settings.generations == ENDLESS ? INT64_MAX : settings.generations;
	struct files files = {.names = settings.files};
	struct world world = {0};
	struct error error = {0};
	struct engine *const engine =
		engine_new((struct engine_options){.horizon = generations}, &error);
	struct fact_finder finder = finder_start(settings.has_generations ? generations : -1, &error);

	for (int64_t number = 1; files_next_frame(&files, &world, &error); number++) {
		struct facts facts = facts_start(&world, number);

		if (settings.every && !check_advance(world.generation, settings.generations, &error))
			break;
		if (!work_out_keys(&facts, &settings.columns, &finder)) {
			error.file = files_place(&files, &world, number);
			break;
		}
		print_row(&settings, &facts, number == 1);
		flush_output();
		if (settings.every)
			print_later(engine, &world, &settings, &error);
	}
	files_close(&files);
	finder_free(&finder);
	engine_free(engine);
	world_free(&world);
	return finish(&error);
}
