/* life-stat: frames to a table of facts. */
#include "base/clock.h"
#include "fate/fate.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"

enum { FATE, EVERY, GENERATIONS, NO_HEADER };

static const struct option option_table[] = {
	[FATE] = {0, "fate", NULL, "add what becomes of the frame, and when"},
	[EVERY] = {0, "every", "K", "run the frame, with a line for each Kth generation"},
	[GENERATIONS] = {'n', "generations", "N", "how far --fate looks, or --every runs (100000)"},
	[NO_HEADER] = {0, "no-header", NULL, "leave out the line of column names"},
	{0},
};

static const struct usage usage = {
	.name = "life-stat",
	.operands = "[FILE...]",
	.summary = "Writes a tab-separated line for each frame: its population, box and fate.",
	.example = "echo 'b2o$2o$bo!' | life-parse | life-stat --fate",
	.options = option_table,
};

struct settings {
	bool fate, header;
	int64_t generations, every; /* `every` is 0 to run no frame */
	char **files;
};

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {.header = true, .generations = 100000, .files = options.operands};

	while (options_next(&options)) {
		switch (options.index) {
		case FATE:
			settings.fate = true;
			break;
		case EVERY:
			settings.every = option_generations(&options, 1);
			break;
		case GENERATIONS:
			settings.generations = option_run(&options);
			break;
		case NO_HEADER:
			settings.header = false;
			break;
		}
	}
	if (settings.fate && settings.every)
		usage_error("give either --fate or --every");
	if (settings.generations == ENDLESS && !settings.every)
		usage_error("-n inf needs --every");
	return settings;
}

static void print_value(bool applies, int64_t value)
{
	char text[24] = "\t-";

	put_output(text, applies ? (size_t)(put_integer(text + 1, value) - text) : 2);
}

static void print_facts(const char *name, int64_t generation, struct measure measure)
{
	const struct box box = measure.box;
	char population[COUNT_TEXT_SIZE];

	fputs(*name ? name : "-", stdout);
	print_value(true, generation);
	printf("\t%s", count_format(measure.population, population));
	print_value(box.rows, box.top);
	print_value(box.rows, box.left);
	print_value(box.rows, box.rows);
	print_value(box.rows, box.columns);
}

static void print_fate(const struct fate *fate)
{
	static const char *const names[] = {
		[FATE_UNKNOWN] = "unknown",       [FATE_DIES] = "dies",   [FATE_STILL] = "still",
		[FATE_OSCILLATES] = "oscillates", [FATE_MOVES] = "moves", [FATE_SETTLES] = "settles",
	};
	const bool known = fate->kind != FATE_UNKNOWN, repeats = known && fate->kind != FATE_SETTLES;

	printf("\t%s", names[fate->kind]);
	print_value(known, fate->start);
	print_value(known, fate->motion.period);
	print_value(repeats, fate->motion.down);
	print_value(repeats, fate->motion.right);
	print_value(known, fate->population);
}

/* The lines after the frame's own. They go out ten times a second, which costs less than singly. */
static void print_later(struct engine *engine, const struct world *world,
                        const struct settings *settings, struct error *error)
{
	const bool endless = settings->generations == ENDLESS;
	struct measure measure;
	double due = 0;

	if (!settings->generations || !engine_load(engine, world, error))
		return;
	for (int64_t left = endless ? INT64_MAX : settings->generations; left > 0;) {
		const int64_t leg = lesser(left, settings->every);

		if (!engine_advance(engine, leg, error) || !engine_measure(engine, &measure, error))
			return;
		print_facts(world->name, engine_generation(engine), measure);
		putchar('\n');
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
	struct files files = {.names = settings.files};
	struct world world = {0};
	struct fate fate = {0};
	struct error error = {0};
	struct engine *const engine = engine_new(
		(struct engine_options){.horizon = settings.generations == ENDLESS ? INT64_MAX
	                                                                       : settings.generations},
		&error);

	for (bool first = true; files_next_frame(&files, &world, &error); first = false) {
		if (settings.fate
		        ? !find_fate(&world, settings.generations, &fate, &error)
		        : settings.every && !check_advance(world.generation, settings.generations, &error))
			break;
		if (first && settings.header)
			printf("name\tgeneration\tpopulation\ttop\tleft\trows\tcolumns%s\n",
			       settings.fate ? "\tfate\tstart\tperiod\tdown\tright\tfinal" : "");
		print_facts(world.name, world.generation, world_measure(&world));
		if (settings.fate)
			print_fate(&fate);
		putchar('\n');
		flush_output();
		if (settings.every)
			print_later(engine, &world, &settings, &error);
	}
	files_close(&files);
	engine_free(engine);
	world_free(&world);
	return finish(&error);
}
