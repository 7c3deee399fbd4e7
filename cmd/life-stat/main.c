/* life-stat: frames to a table of facts. */
#include "fate/fate.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"

#include <inttypes.h>

enum { FATE, GENERATIONS, NO_HEADER };

static const struct option option_table[] = {
	[FATE] = {0, "fate", NULL, "add what becomes of the frame, and when"},
	[GENERATIONS] = {'n', "generations", "N", "how far --fate looks ahead (100000)"},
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
	int64_t generations;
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
		case GENERATIONS:
			settings.generations = option_generations(&options, 0);
			break;
		case NO_HEADER:
			settings.header = false;
			break;
		}
	}
	return settings;
}

static void print_value(bool applies, int64_t value)
{
	if (applies)
		printf("\t%" PRId64, value);
	else
		fputs("\t-", stdout);
}

static void print_facts(const struct world *world)
{
	const struct box box = world_box(world);
	char population[COUNT_TEXT_SIZE];

	fputs(*world->name ? world->name : "-", stdout);
	print_value(true, world->generation);
	printf("\t%s", count_format(world_count(world), population));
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

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	struct files files = {.names = settings.files};
	struct world world = {0};
	struct fate fate = {0};
	struct error error = {0};

	for (bool first = true; files_next_frame(&files, &world, &error); first = false) {
		if (settings.fate && !find_fate(&world, settings.generations, &fate, &error))
			break;
		if (first && settings.header)
			printf("name\tgeneration\tpopulation\ttop\tleft\trows\tcolumns%s\n",
			       settings.fate ? "\tfate\tstart\tperiod\tdown\tright\tfinal" : "");
		print_facts(&world);
		if (settings.fate)
			print_fate(&fate);
		putchar('\n');
		flush_output();
	}
	files_close(&files);
	world_free(&world);
	return finish(&error);
}
