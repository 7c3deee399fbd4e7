/* life-edit: frames to turned, moved, cut or joined frames. */
#include "operation.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "union.h"

#include <stdlib.h>

enum { UNION = NAME + 1 }; /* the one option that is not an operation */

static const struct option option_table[] = {
	[OR] = {0, "or", "FILE", "add the cells of the frame in FILE"},
	[AND] = {0, "and", "FILE", "keep only the cells that it has too"},
	[XOR] = {0, "xor", "FILE", "keep the cells that only one of the two has"},
	[MINUS] = {0, "minus", "FILE", "kill the cells that it has"},
	[FIND] = {0, "find", "FILE", "keep only the copies of any frame in FILE"},
	[TURN] = {0, "turn", "0|90|180|270", "turn clockwise"},
	[FLIP] = {0, "flip", "MIRROR", "left-right, up-down or diagonal"},
	[MOVE] = {0, "move", "DOWN,RIGHT", "shift by these signed amounts"},
	[AT] = {0, "at", "ROW,COLUMN", "put the top left of the live cells here"},
	[KEEP] = {0, "keep", "RECTANGLE", "kill the cells outside TOP,LEFT,ROWSxCOLUMNS"},
	[ERASE] = {0, "erase", "RECTANGLE", "kill the cells inside it"},
	[NAME] = {0, "name", "NAME", "set the name; an empty one removes it"},
	[UNION] = {0, "union", NULL, "write one frame, with the cells of all results"},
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
	bool unite; /* --union */
	char **files;
};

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
		else
			operation_parse(&settings->operations[settings->count++], &options);
	}
	for (int i = 0; i < settings->count; i++)
		operation_load(&settings->operations[i], error);
}

static void free_settings(struct settings *settings)
{
	for (int i = 0; i < settings->count; i++)
		operation_free(&settings->operations[i]);
	free(settings->operations);
}

static bool apply_all(const struct settings *settings, struct world *world, struct error *error)
{
	for (int i = 0; i < settings->count; i++)
		if (!operation_apply(&settings->operations[i], world, error))
			return false;
	return true;
}

int main(int argc, char **argv)
{
	static struct settings settings; /* static, so that its memory is no leak if bad usage exits */
	struct error error = {0};

	read_settings(&settings, argc, argv, &error);
	struct files files = {.names = settings.files};
	struct world world = {0};
	struct frame_union all = {0};

	while (files_next_frame(&files, &world, &error) && apply_all(&settings, &world, &error)) {
		if (settings.unite)
			union_add(&all, &world, &error);
		else if (frame_write(stdout, &world, &error))
			flush_output();
	}
	if (settings.unite && !failed(&error) && union_finish(&all, &world, &error))
		frame_write(stdout, &world, &error);

	files_close(&files);
	union_free(&all);
	world_free(&world);
	free_settings(&settings);
	return finish(&error);
}
