/* life-select: frames to those of them that meet conditions. select.h explains the parts. */
#include "select.h"
#include "tool/files.h"
#include "tool/progress.h"
#include "tool/tool.h"
#include "tool/values.h"

#include <inttypes.h>
#include <stdlib.h>

enum { COUNT, GENERATIONS, PROGRESS };

static const struct option option_table[] = {
	[COUNT] = {0, "count", "K", "end once K frames have been written"},
	[GENERATIONS] = {'n', "generations", "N",
                     "how far to look ahead for a fate or a census (100000)"},
	[PROGRESS] = {0, "progress", NULL, "show the frames read on standard error"},
	{0},
};

static const struct usage usage = {
	.name = "life-select",
	.operands = "[KEY=VALUES | KEY!=VALUES]... [FILE...]",
	.summary = "Copies the frames that meet every condition. A KEY is a column of\n"
			   "life-stat --identify, or number, objects or has. VALUES are words, numbers\n"
			   "or ranges (A..B, A.. or ..B), split by commas.",
	.example = "life-parse -p all | life-select fate=moves population=..9 | life-stat",
	.options = option_table,
};

struct settings {
	struct conditions conditions;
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

	*settings = (struct settings){.count = INT64_MAX, .generations = DEFAULT_GENERATIONS};
	while (options_next(&options)) {
		switch (options.index) {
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
}

int main(int argc, char **argv)
{
	static struct settings settings; /* static, so that its memory is no leak if bad usage exits */
	struct error error = {0};

	read_settings(&settings, argc, argv, &error);
	const struct analysis_options options = {settings.generations,
	                                         .max_population = DEFAULT_MAX_POPULATION};
	struct analysis *const analysis = analysis_new(options, &error);
	const int64_t last = failed(&error) ? 0 : last_allowed_number(settings.conditions);
	struct files files = {.names = settings.files, .advise_missing = advise_condition};
	struct progress progress = progress_start("frames", -1);
	struct world world = {0};
	int64_t read = 0, written = 0;
	char place[FRAME_PLACE_SIZE];

	while (read < last && written < settings.count && files_next_frame(&files, &world, &error)) {
		if (meets_all(settings.conditions, &world, ++read, analysis, &error)) {
			written += frame_write(stdout, &world, &error);
			flush_output();
		} else if (failed(&error)) {
			error.file =
				frame_place(place, files.file == stdin ? NULL : files.name, world.name, read);
		}
		if (settings.progress)
			progress_update(&progress, read, true);
	}
	if (settings.progress)
		progress_finish(&progress);
	if (!failed(&error) && !written) {
		error.file = NULL;
		fail_as(ERROR_NONE_FOUND, &error, "no frame meets the conditions; %" PRId64 " read", read);
	}

	files_close(&files);
	analysis_free(analysis);
	world_free(&world);
	free_settings(&settings);
	return finish(&error);
}
