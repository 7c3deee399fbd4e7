/* life-edit: frames to turned, moved, cut or joined frames. */
#include "operation.h"
#include "tool/files.h"
#include "tool/tool.h"

#include <stdlib.h>

static const struct option option_table[] = {
	[OR] = {0, "or", "FILE", "add the cells of the frame in FILE"},
	[AND] = {0, "and", "FILE", "keep only the cells that it has too"},
	[XOR] = {0, "xor", "FILE", "keep the cells that only one of the two has"},
	[MINUS] = {0, "minus", "FILE", "kill the cells that it has"},
	[TURN] = {0, "turn", "90|180|270", "turn clockwise"},
	[FLIP] = {0, "flip", "MIRROR", "left-right, up-down or diagonal"},
	[MOVE] = {0, "move", "DOWN,RIGHT", "shift by these signed amounts"},
	[AT] = {0, "at", "ROW,COLUMN", "put the top left of the live cells here"},
	[KEEP] = {0, "keep", "RECTANGLE", "kill the cells outside TOP,LEFT,ROWSxCOLUMNS"},
	[ERASE] = {0, "erase", "RECTANGLE", "kill the cells inside it"},
	[NAME] = {0, "name", "NAME", "set the name; an empty one removes it"},
	{0},
};

static const struct usage usage = {
	.name = "life-edit",
	.operands = "[FILE...]",
	.summary = "Applies the operations to each frame, in the order given.",
	.example = "echo 'bo$2bo$3o!' | life-parse | life-edit --turn 90 | life-render",
	.options = option_table,
};

static bool apply_all(const struct operation *operations, int count, struct world *world,
                      struct error *error)
{
	for (int i = 0; i < count; i++)
		if (!operation_apply(&operations[i], world, error))
			return false;
	return true;
}

int main(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	static struct operation *operations; /* static, so that it is no leak if bad usage exits */
	struct files files = {.names = options.operands};
	struct world world = {0};
	struct error error = {0};
	int count = 0;

	operations = calloc((size_t)argc + 1, sizeof *operations);
	if (!operations) {
		fail_memory(&error);
		return finish(&error);
	}
	while (options_next(&options))
		operation_parse(&operations[count++], &options);
	for (int i = 0; i < count; i++)
		operation_load(&operations[i], &error);

	while (files_next_frame(&files, &world, &error))
		if (apply_all(operations, count, &world, &error) && frame_write(stdout, &world, &error))
			flush_output();

	files_close(&files);
	for (int i = 0; i < count; i++)
		operation_free(&operations[i]);
	free(operations);
	world_free(&world);
	return finish(&error);
}
