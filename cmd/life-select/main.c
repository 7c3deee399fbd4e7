/* life-select: frames to those of them that meet conditions. select.h explains the parts. */
#include "select.h"
#include "tool/files.h"
#include "tool/options.h"
#include "tool/progress.h"
#include "tool/tool.h"

#include <inttypes.h>
#include <stdlib.h>

enum { UNIQUE, COUNT, GENERATIONS, PROGRESS };

static const struct option option_table[] = {
	[UNIQUE] = {0, "unique", "KEY,...", "keep only the first frame with each set of values"},
	[COUNT] = {0, "count", "K", "end once K frames have been written"},
	[GENERATIONS] = {'n', "generations", "N", "how far to look ahead (100000; for catalysts 1000)"},
	[PROGRESS] = {0, "progress", NULL, "show the frames read on standard error"},
	{0},
};

static const struct usage usage = {
	.name = "life-select",
	.operands = "[KEY=VALUES | KEY!=VALUES]... [FILE...]",
	.summary = "Copies the frames that meet every condition. A KEY is a column of\n"
			   "life-stat --identify, or number, shape, catalysts, recovery, outcome,\n"
			   "objects or has. VALUES are words, numbers or ranges (A..B, A.. or ..B),\n"
			   "split by commas.",
	.example = "life-parse -p all | life-select fate=moves population=..9 | life-stat",
	.options = option_table,
};

struct settings {
	struct conditions conditions;
	struct repeats repeats;
	int64_t count, generations;
	bool progress;
	char **files;
};

/* Takes the conditions out of the operands, which leaves the files. */
static void read_conditions(struct settings *settings, const struct options *options,
                            struct error *error)
{
	struct conditions *const conditions = &settings->conditions;
	char **file = settings->files = options->operands;

	conditions->at = calloc((size_t)options->operand_count + 1, sizeof *conditions->at);
	if (!conditions->at) {
		fail_memory(error);
		return;
	}
	for (char **operand = options->operands; *operand; operand++) {
		if (is_condition(*operand))
			condition_parse(&conditions->at[conditions->count++], *operand, error);
		else
			*file++ = *operand;
	}
	*file = NULL;
	sort_by_cost(*conditions);
}

static void read_settings(struct settings *settings, int argc, char **argv, struct error *error)
{
	struct options options = options_start(&usage, argc, argv);

	*settings = (struct settings){.count = INT64_MAX, .generations = -1};
	while (options_next(&options)) {
		switch (options.index) {
		case UNIQUE:
			if (!parse_keys(options.value, &settings->repeats.keys, error))
				usage_error("%s", error->text);
			break;
		case COUNT:
			settings->count = option_count(&options, 1);
			break;
		case GENERATIONS:
			settings->generations = option_count(&options, 0);
			break;
		case PROGRESS:
			settings->progress = true;
			break;
		}
	}
	read_conditions(settings, &options, error);
}

static void free_settings(struct settings *settings)
{
	for (size_t i = 0; i < settings->conditions.count; i++)
		condition_free(&settings->conditions.at[i]);
	free(settings->conditions.at);
	key_set_free(&settings->repeats.seen);
	free(settings->repeats.text);
}

/* What became of the frames so far. */
struct counts {
	int64_t read, written, undecided;
};

static void select_frame(struct settings *settings, const struct world *world,
                         struct fact_finder *finder, struct counts *counts)
{
	struct facts facts = facts_start(world, ++counts->read);
	const enum verdict verdict = meets_all(settings->conditions, &facts, finder);

	counts->undecided += verdict == UNDECIDED;
	if (verdict != MET ||
	    (settings->repeats.keys.count && is_repeat(&settings->repeats, &facts, finder)))
		return;
	counts->written += frame_write(stdout, world, finder->error);
	flush_output();
}

int main(int argc, char **argv)
{
	static struct settings settings; /* static, so that its memory is no leak if bad usage exits */
	struct error error = {0};

	read_settings(&settings, argc, argv, &error);
	struct fact_finder finder = finder_start(settings.generations, &error);
	const int64_t last = failed(&error) ? 0 : last_allowed_number(settings.conditions);
	struct files files = {.names = settings.files, .advise_missing = advise_condition};
	struct progress progress = progress_start("frames", -1);
	struct world world = {0};
	struct counts counts = {0};

	while (counts.read < last && counts.written < settings.count &&
	       files_next_frame(&files, &world, &error)) {
		select_frame(&settings, &world, &finder, &counts);
		if (failed(&error))
			error.file = files_place(&files, &world, counts.read);
		if (settings.progress)
			progress_update(&progress, counts.read, true);
	}
	if (settings.progress)
		progress_finish(&progress);
	while (!counts.written &&
	       files_next(&files, &error)) /* a missing file is not "nothing found" */
		continue;
	if (counts.undecided && !failed(&error))
		note("life-stat --keys to see why",
		     "left out %" PRId64 " frame%s whose value cannot be told", counts.undecided,
		     counts.undecided == 1 ? "" : "s");
	if (!failed(&error) && !counts.written) {
		error.file = NULL;
		fail_as(ERROR_NONE_FOUND, &error, "no frame meets the conditions; %" PRId64 " read",
		        counts.read);
	}

	files_close(&files);
	finder_free(&finder);
	world_free(&world);
	free_settings(&settings);
	return finish(&error);
}
