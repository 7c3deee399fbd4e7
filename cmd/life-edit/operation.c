#include "operation.h"

#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"
#include "world/edit.h"

#include <string.h>

struct named_flips {
	const char *name;
	unsigned flips;
};

static const struct named_flips turns[] = {
	{"0", 0},
	{"90", FLIP_DIAGONAL | FLIP_LEFT_RIGHT},
	{"180", FLIP_LEFT_RIGHT | FLIP_UP_DOWN},
	{"270", FLIP_DIAGONAL | FLIP_UP_DOWN},
	{0},
};

static const struct named_flips mirrors[] = {
	{"left-right", FLIP_LEFT_RIGHT},
	{"up-down", FLIP_UP_DOWN},
	{"diagonal", FLIP_DIAGONAL},
	{0},
};

void operation_parse(struct operation *operation, const struct options *options)
{
	struct error error = {0};

	operation->kind = (enum kind)options->index;
	operation->option = options->usage->options[options->index].name;
	operation->value = options->value;
	switch (operation->kind) {
	case TURN:
		operation->flips = turns[option_choice(options, CHOICES(turns))].flips;
		break;
	case FLIP:
		operation->flips = mirrors[option_choice(options, CHOICES(mirrors))].flips;
		break;
	case MOVE:
		operation->point = option_shift(options);
		break;
	case AT:
		operation->point = option_point(options);
		break;
	case KEEP:
	case ERASE:
		operation->box = option_box(options);
		break;
	case NAME:
		if (!name_escape(operation->name, options->value, &error))
			usage_error("%s", error.text);
		break;
	default: /* the value is a file, which is read once all the options are known to be good */
		break;
	}
}

static void load_shapes(struct operation *operation, struct error *error)
{
	char *names[] = {(char *)operation->value, NULL};
	struct files files = {.names = names};

	while (files_next_frame(&files, &operation->other, error))
		shapes_add(&operation->shapes, &operation->other, error);
	files_close(&files);
}

void operation_load(struct operation *operation, struct error *error)
{
	if (operation->kind == FIND)
		load_shapes(operation, error);
	else if (operation->kind <= MINUS)
		read_one_frame(operation->value, operation->option, &operation->other, error);
}

bool operation_apply(const struct operation *operation, struct world *world, struct error *error)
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
	case FIND:
		return world_find(world, &operation->shapes, error);
	case NAME:
		memcpy(world->name, operation->name, sizeof world->name);
		return true;
	default:
		return world_combine(world, &operation->other, (enum combination)operation->kind, error);
	}
}

void operation_free(struct operation *operation)
{
	world_free(&operation->other);
	shapes_free(&operation->shapes);
}
