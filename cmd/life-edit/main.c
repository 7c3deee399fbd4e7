/* life-edit: frames to turned, moved, cut or joined frames. */
#include "edit.h"
#include "tool/files.h"
#include "tool/options.h"
#include "tool/tool.h"

#include <stdlib.h>

enum { UNION = NAME + 1, SHEET }; /* the options that are not operations */

enum { DEFAULT_GAP = 10 };

static const struct option option_table[] = {
	[OR] = {0, "or", "FILE", "add the cells of a frame in FILE; a result for each"},
	[AND] = {0, "and", "FILE", "keep only the cells that it has too"},
	[XOR] = {0, "xor", "FILE", "keep the cells that only one of the two has"},
	[MINUS] = {0, "minus", "FILE", "kill the cells that it has"},
	[BESIDE] = {0, "beside", "FILE", "as --or, but no result where the two touch"},
	[FIND] = {0, "find", "FILE", "keep only the copies of any frame in FILE"},
	[TURN] = {0, "turn", "0|90|180|270", "turn clockwise"},
	[FLIP] = {0, "flip", "MIRROR", "left-right, up-down or diagonal"},
	[ORIENT] = {0, "orientations", NULL, "a result for each different turn and mirror image"},
	[MOVE] = {0, "move", "DOWN,RIGHT", "shift; each may be a range, A..B or A..B..STEP"},
	[AT] = {0, "at", "ROW,COLUMN", "put the live cells' top left here; ranges too"},
	[KEEP] = {0, "keep", "RECTANGLE", "kill the cells outside TOP,LEFT,ROWSxCOLUMNS"},
	[ERASE] = {0, "erase", "RECTANGLE", "kill the cells inside it"},
	[NAME] = {0, "name", "NAME", "set the name; an empty one removes it"},
	[UNION] = {0, "union", NULL, "write one frame, with the cells of all results"},
	[SHEET] = {0, "sheet", "COLUMNS[,GAP]", "write one frame, with the results in rows (gap 10)"},
	{0},
};

static const struct usage usage = {
	.name = "life-edit",
	.operands = "[FILE...]",
	.summary = "Applies the operations to each frame, in the order given.",
	.example = "life-parse -p glider | life-edit --turn 90 | life-render",
	.options = option_table,
};

struct settings {
	struct operation *operations;
	int count;
	bool unite;           /* --union */
	int64_t columns, gap; /* of --sheet; no columns without it */
	char **files;
};

static void read_sheet(struct settings *settings, const struct options *options)
{
	const char *at = options->value;

	settings->gap = DEFAULT_GAP;
	if (!scan_signed_count(&at, &settings->columns) || settings->columns < 1 ||
	    (scan_prefix(&at, ",") && !scan_signed_count(&at, &settings->gap)) || settings->gap < 0 ||
	    *at)
		option_refuse(options, "COLUMNS or COLUMNS,GAP, with at least 1 column");
}

static void read_settings(struct settings *settings, int argc, char **argv, struct error *error)
{
	struct options options = options_start(&usage, argc, argv);

	settings->files = options.operands;
	settings->operations = calloc((size_t)argc + 1, sizeof *settings->operations);
	if (!settings->operations) {
		fail_memory(error);
		return;
	}
	while (options_next(&options)) {
		if (options.index == UNION)
			settings->unite = true;
		else if (options.index == SHEET)
			read_sheet(settings, &options);
		else
			operation_parse(&settings->operations[settings->count++], &options);
	}
	if (settings->unite && settings->columns)
		usage_error("--union and --sheet cannot be used together");
	for (int i = 0; i < settings->count; i++)
		operation_load(&settings->operations[i], error);
}

static void free_settings(struct settings *settings)
{
	for (int i = 0; i < settings->count; i++)
		operation_free(&settings->operations[i]);
	free(settings->operations);
}

/* Where the results go. */
struct output {
	struct frame_union all; /* for --union */
	struct sheet sheet;
	bool has_results;
};

static void put_result(const struct settings *settings, struct output *output, struct world *world,
                       struct error *error)
{
	output->has_results = true;
	if (settings->unite)
		union_add(&output->all, world, error);
	else if (settings->columns)
		sheet_add(&output->sheet, world, error);
	else if (frame_write(stdout, world, error))
		flush_output();
}

/*
 * Takes the world, which it uses up, through the operations from number `first` on. Each result of
 * one goes through all the later ones before the next is made, as in nested loops. Every variant
 * but the last works on a copy.
 */
static void edit(const struct settings *settings, int first, struct world *world,
                 struct output *output, struct error *error)
{
	for (int i = first; i < settings->count; i++) {
		struct operation *const operation = &settings->operations[i];
		struct world *const copy = &operation->result;
		struct point variant = operation->variants.first, next = variant;

		for (; ranges_next(&operation->variants, &next); variant = next) {
			if (world_copy(copy, world, error) && operation_apply(operation, variant, copy, error))
				edit(settings, i + 1, copy, output, error);
			if (failed(error))
				return;
		}
		if (!operation_apply(operation, variant, world, error))
			return;
	}
	put_result(settings, output, world, error);
}

int main(int argc, char **argv)
{
	static struct settings settings; /* static, so that its memory is no leak if bad usage exits */
	struct error error = {0};

	read_settings(&settings, argc, argv, &error);
	struct files files = {.names = settings.files};
	struct world world = {0};
	struct output output = {.sheet = {settings.columns, .gap = settings.gap}};

	while (files_next_frame(&files, &world, &error))
		edit(&settings, 0, &world, &output, &error);
	if (!failed(&error) && !output.has_results) {
		error.file = NULL;
		fail_as(ERROR_NONE_FOUND, &error,
		        "no result: the patterns of --beside touch in every placement");
		advise(&error, "places farther apart, or --or");
	}
	if (settings.unite && !failed(&error) && union_finish(&output.all, &world, &error))
		frame_write(stdout, &world, &error);
	if (settings.columns && !failed(&error) && sheet_finish(&output.sheet, &world, &error))
		frame_write(stdout, &world, &error);

	files_close(&files);
	union_free(&output.all);
	store_free(&output.sheet.results);
	world_free(&world);
	free_settings(&settings);
	return finish(&error);
}
