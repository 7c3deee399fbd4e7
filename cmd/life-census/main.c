/* life-census: frames to a count of the objects that they leave. */
#include "settle.h"
#include "tool/files.h"
#include "tool/progress.h"
#include "tool/tool.h"
#include "tool/values.h"

#include <inttypes.h>

enum { EACH, WHOLE, GENERATIONS, NO_HEADER, PROGRESS };

static const struct option option_table[] = {
	[EACH] = {0, "each", NULL, "give the lines for each frame in turn"},
	[WHOLE] = {0, "whole", NULL, "count all that a frame leaves as one object"},
	[GENERATIONS] = {'n', "generations", "N", "how long a frame may take to settle (100000)"},
	[NO_HEADER] = {0, "no-header", NULL, "leave out the line of column names"},
	[PROGRESS] = {0, "progress", NULL, "show the frames done on standard error"},
	{0},
};

static const struct usage usage = {
	.name = "life-census",
	.operands = "[FILE...]",
	.summary = "Runs each frame until it has settled, and counts the objects that are left.",
	.example = "life-soup -s 16x16 -e none --count 1000 | life-census | tail",
	.options = option_table,
};

struct settings {
	bool given[PROGRESS + 1];
	int64_t generations;
	char **files;
};

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {.generations = 100000, .files = options.operands};

	while (options_next(&options)) {
		settings.given[options.index] = true;
		if (options.index == GENERATIONS)
			settings.generations = option_generations(&options, 0);
	}
	return settings;
}

/* `rule` is that of the first frame. */
static bool check_frame(const struct world *world, struct rule *rule, bool first,
                        struct error *error)
{
	char text[RULE_TEXT_SIZE];

	if (world->edge != EDGE_NONE)
		return fail(error, 0, "a census is taken on the plane, and this world is bounded") ||
		       advise(error, "--edge none, in life-soup or life-parse");
	if (first && !rule_is_isotropic(&world->rule))
		return fail(error, 0, "apgcodes need a rule that is the same when turned or mirrored") ||
		       advise(error, "life-stat --fate");
	if (first)
		*rule = world->rule;
	return rule_equal(world->rule, *rule) ||
	       fail(error, 0, "a frame's rule is not %s, as the first's is",
	            rule_format(*rule, text)) ||
	       advise(error, "a census for each rule, or life-parse --rule");
}

static bool count_frame(struct settler *settler, struct world *world, struct error *error)
{
	struct catalogue *const catalogue = &settler->catalogue;

	catalogue->found.count = 0;
	world->generation = 0;
	if (world_population(world) > OVERGROWN)
		add_find(catalogue, "unknown");
	else if (world_to_list(world, error))
		settle(settler, world);
	for (size_t i = 0; i < catalogue->found.count && !failed(error); i++)
		tally_count(&catalogue->tally, catalogue->found.numbers[i], world->name, error);
	return !failed(error);
}

static void print_header(const struct settings *settings)
{
	if (!settings->given[NO_HEADER])
		puts("count\tapgcode\tname\tframe");
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	struct files files = {.names = settings.files};
	struct error error = {0};
	struct settler settler = {settings.generations, settings.given[WHOLE],
	                          .catalogue.probe.error = &error, .probe.error = &error};
	struct progress progress = progress_start("frames", -1);
	struct world world = {0};
	struct rule rule = RULE_CONWAY;
	int64_t frames = 0;
	bool counted = true;

	while (files_next_frame(&files, &world, &error) &&
	       check_frame(&world, &rule, !frames, &error)) {
		if (!*world.name)
			snprintf(world.name, sizeof world.name, "%" PRId64, frames + 1);
		counted = count_frame(&settler, &world, &error);
		if (!counted)
			break;
		if (!frames++ && settings.given[EACH])
			print_header(&settings);
		if (settings.given[EACH]) {
			if (!settler.catalogue.found.count)
				printf("0\t-\t-\t%s\n", world.name);
			tally_print(&settler.catalogue.tally, rule_is_conway(rule));
			flush_output();
		}
		if (settings.given[PROGRESS])
			progress_update(&progress, frames, true);
	}
	if (settings.given[PROGRESS])
		progress_finish(&progress);
	/* The frames before a bad one still count. */
	if (frames && counted && !settings.given[EACH]) {
		print_header(&settings);
		tally_print(&settler.catalogue.tally, rule_is_conway(rule));
	}
	files_close(&files);
	settler_free(&settler);
	world_free(&world);
	return finish(&error);
}
