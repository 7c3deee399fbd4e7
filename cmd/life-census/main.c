/* life-census: frames to a count of the objects that they leave. census.h explains the parts. */
#include "census.h"
#include "tool/options.h"
#include "tool/tool.h"

enum {
	EACH,
	OBJECTS,
	WHOLE,
	NOW,
	GENERATIONS,
	POPULATION,
	THREADS,
	KEEP_GOING,
	PROGRESS,
	NO_HEADER,
	MERGE,
};

enum { MAX_THREADS = 1024 };

static const struct option option_table[] = {
	[EACH] = {0, "each", NULL, "give the lines for each frame in turn"},
	[OBJECTS] = {0, "objects", NULL, "give a line for each object, with its place and shift"},
	[WHOLE] = {0, "whole", NULL, "count all that a frame leaves as one object"},
	[NOW] = {0, "now", NULL, "split a frame as it stands, into periods up to N (100)"},
	[GENERATIONS] = {'n', "generations", "N", "how long a frame may take to settle (100000)"},
	[POPULATION] = {0, "max-population", "N", "give up a frame that grows past this (1e6)"},
	[THREADS] = {'j', "threads", "N", "share the frames among N threads (1)"},
	[KEEP_GOING] = {'k', "keep-going", NULL, "report a frame that is refused, and go on"},
	[PROGRESS] = {0, "progress", NULL, "show the frames done on standard error"},
	[NO_HEADER] = {0, "no-header", NULL, "leave out the line of column names"},
	[MERGE] = {0, "merge", NULL, "read tables in place of frames, and add them up"},
	{0},
};

static const struct usage usage = {
	.name = "life-census",
	.operands = "[FILE...]",
	.summary = "Runs each frame until it has settled, and counts the objects that are left.",
	.example = "life-soup -s 16x16 -e none --count 1000 | life-census | tail",
	.options = option_table,
};

static void set_layout(struct settings *settings, enum layout layout)
{
	if (settings->layout != LAYOUT_TABLE && settings->layout != layout)
		usage_error("give either --each or --objects");
	settings->layout = layout;
}

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {
		.header = true,
		.generations = -1, /* until we know the default */
		.max_population = DEFAULT_MAX_POPULATION,
		.threads = 1,
		.files = options.operands,
	};
	const char *needs_frames = NULL; /* an option that was given, and means nothing for tables */

	while (options_next(&options)) {
		switch (options.index) {
		case EACH:
			set_layout(&settings, LAYOUT_EACH);
			break;
		case OBJECTS:
			set_layout(&settings, LAYOUT_OBJECTS);
			break;
		case WHOLE:
			settings.whole = true;
			break;
		case NOW:
			settings.now = true;
			break;
		case GENERATIONS:
			settings.generations = option_count(&options, 0);
			break;
		case POPULATION:
			settings.max_population = option_count(&options, 0);
			break;
		case THREADS:
			settings.threads = (int)option_number(&options, 1, MAX_THREADS);
			break;
		case KEEP_GOING:
			settings.keep_going = true;
			break;
		case PROGRESS:
			settings.progress = true;
			break;
		case NO_HEADER:
			settings.header = false;
			break;
		case MERGE:
			settings.merge = true;
			break;
		}
		if (options.index != MERGE && options.index != NO_HEADER)
			needs_frames = option_table[options.index].name;
	}
	if (settings.merge && needs_frames)
		usage_error("--merge reads tables, and cannot take --%s", needs_frames);
	if (settings.whole && settings.now)
		usage_error("give either --whole or --now");
	if (settings.generations < 0)
		settings.generations = settings.now ? PRESENT_GENERATIONS : DEFAULT_GENERATIONS;
	return settings;
}

static int take_census(const struct settings *settings)
{
	struct input input = input_start(settings);
	struct output output = output_start(settings);

	examine_all(&input, &output, settings);
	input_close(&input);
	if (interrupted())
		end_by_signal();
	return output.status;
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);

	return settings.merge ? merge_tables(&settings) : take_census(&settings);
}
