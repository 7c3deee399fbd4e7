/* life-edit: frames to turned, moved, cut or joined frames. */
#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"
#include "world/edit.h"

#include <stdlib.h>
#include <string.h>

enum { OR = COMBINE_OR, AND, XOR, MINUS, TURN, FLIP, MOVE, AT, KEEP, ERASE, NAME };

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

static const struct mirror {
	const char *name;
	unsigned flips;
} turns[] = {{"90", FLIP_DIAGONAL | FLIP_LEFT_RIGHT},
             {"180", FLIP_LEFT_RIGHT | FLIP_UP_DOWN},
             {"270", FLIP_DIAGONAL | FLIP_UP_DOWN},
             {0}},
  mirrors[] = {
	  {"left-right", FLIP_LEFT_RIGHT}, {"up-down", FLIP_UP_DOWN}, {"diagonal", FLIP_DIAGONAL}, {0}};

struct operation {
	int kind;
	const char *text;
	unsigned flips;
	struct point point;
	struct box box;
	struct world other;
};

static void read_operation(const struct options *options, struct operation *operation)
{
	const int kind = operation->kind = options->index;
	struct error error = {0};

	operation->text = options->value;
	if (kind == TURN)
		operation->flips = turns[option_choice(options, CHOICES(turns))].flips;
	else if (kind == FLIP)
		operation->flips = mirrors[option_choice(options, CHOICES(mirrors))].flips;
	else if (kind == MOVE)
		operation->point = option_shift(options);
	else if (kind == AT)
		operation->point = option_point(options);
	else if (kind == KEEP || kind == ERASE)
		operation->box = option_box(options);
	else if (kind == NAME && !name_escape(operation->other.name, options->value, &error))
		usage_error("%s", error.text);
}

static void read_other(struct operation *operation, struct error *error)
{
	struct files files = {.names = (char *[]){(char *)operation->text, NULL}};

	if (files_next_frame(&files, &operation->other, error) && getc(files.file) != EOF)
		fail(error, files.frames.line + 1, "--%s takes a file of one frame",
		     option_table[operation->kind].name);
	files_close(&files);
}

static bool apply(const struct operation *operation, struct world *world, struct error *error)
{
	switch (operation->kind) {
	case TURN:
	case FLIP:
		return world_flip(world, operation->flips, error);
	case MOVE:
		return world_move(world, operation->point, error);
	case AT:
		return world_move(world, shift_between(box_corner(world_box(world)), operation->point),
		                  error);
	case KEEP:
	case ERASE:
		return world_cut(world, operation->box, operation->kind == KEEP, error);
	case NAME:
		memcpy(world->name, operation->other.name, sizeof world->name);
		return true;
	default:
		return world_combine(world, &operation->other, (enum combination)operation->kind, error);
	}
}

int main(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	static struct operation *operations; /* static, as a usage error exits with it */
	struct files files = {.names = options.operands};
	struct world world = {0};
	struct error error = {0};
	int count = 0;

	operations = calloc((size_t)argc + 1, sizeof *operations);
	if (!operations)
		fail_memory(&error);
	while (operations && options_next(&options))
		read_operation(&options, &operations[count++]);
	for (int i = 0; i < count; i++)
		if (operations[i].kind <= MINUS)
			read_other(&operations[i], &error);
	while (files_next_frame(&files, &world, &error)) {
		for (int i = 0; i < count && !failed(&error); i++)
			apply(&operations[i], &world, &error);
		if (!failed(&error) && frame_write(stdout, &world, &error))
			flush_output();
	}
	files_close(&files);
	while (count--)
		world_free(&operations[count].other);
	free(operations);
	world_free(&world);
	return finish(&error);
}
