#include "edit.h"

#include "tool/files.h"
#include "tool/options.h"
#include "tool/tool.h"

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

/* The four turns, and then their mirror images. */
static unsigned nth_orientation(int64_t n)
{
	return turns[n % 4].flips ^ (n < 4 ? 0 : FLIP_LEFT_RIGHT);
}

static struct ranges option_places(const struct options *options)
{
	const struct ranges places = option_ranges(options, "ROW,COLUMN");
	struct error error = {0};

	if (!check_coordinates(places.first.row, places.first.column, 0, &error) ||
	    !check_coordinates(places.last.row, places.last.column, 0, &error))
		option_refuse_limit(options, &error);
	return places;
}

void operation_parse(struct operation *operation, const struct options *options)
{
	struct error error = {0};

	operation->kind = (enum kind)options->index;
	operation->value = options->value;
	operation->variants = (struct ranges){.step = {1, 1}};
	switch (operation->kind) {
	case TURN:
		operation->flips = turns[option_choice(options, CHOICES(turns))].flips;
		break;
	case FLIP:
		operation->flips = mirrors[option_choice(options, CHOICES(mirrors))].flips;
		break;
	case ORIENT:
		operation->variants.last.column = ORIENTATIONS - 1;
		break;
	case MOVE:
		operation->variants = option_ranges(options, "DOWN,RIGHT");
		break;
	case AT:
		operation->variants = option_places(options);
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

void operation_load(struct operation *operation, struct error *error)
{
	struct files files = {.names = (char *[]){(char *)operation->value, NULL}};
	struct world frame = {0};

	if (operation->kind > FIND)
		return;
	while (files_next_frame(&files, &frame, error)) {
		if (operation->kind == FIND)
			shapes_add(&operation->shapes, &frame, error);
		else
			store_add(&operation->others, &frame, error);
	}
	operation->variants.last.column = greater((int64_t)operation->others.count - 1, 0);
	files_close(&files);
	world_free(&frame);
}

/* Gives the world its nth orientation. False if that was seen before. */
static bool orient(struct operation *operation, int64_t n, struct world *world, struct error *error)
{
	if (n == 0)
		operation->seen_count = 0;
	if (!world_flip(world, nth_orientation(n), error))
		return false;
	for (int i = 0; i < operation->seen_count; i++)
		if (world_same_cells(&operation->seen[i], world, error) || failed(error))
			return false;
	return world_copy(&operation->seen[operation->seen_count++], world, error);
}

bool operation_apply(struct operation *operation, struct point variant, struct world *world,
                     struct error *error)
{
	const int64_t n = variant.column;

	switch (operation->kind) {
	case TURN:
	case FLIP:
		return world_flip(world, operation->flips, error);
	case ORIENT:
		return orient(operation, n, world, error);
	case MOVE:
		return world_move(world, variant, error);
	case AT:
		return world_move(world, shift_between(box_corner(world_box(world)), variant), error);
	case KEEP:
	case ERASE:
		return world_cut(world, operation->box, operation->kind == KEEP, error);
	case FIND:
		return world_find(world, &operation->shapes, error);
	case NAME:
		memcpy(world->name, operation->name, sizeof world->name);
		return true;
	case BESIDE:
		return is_apart(operation, (size_t)n, world, error) &&
		       world_combine(world, store_get(&operation->others, (size_t)n), COMBINE_OR, error);
	default:
		return world_combine(world, store_get(&operation->others, (size_t)n),
		                     (enum combination)operation->kind, error);
	}
}

void operation_free(struct operation *operation)
{
	world_free(&operation->result);
	store_free(&operation->others);
	store_free(&operation->widened);
	for (int i = 0; i < ORIENTATIONS; i++)
		world_free(&operation->seen[i]);
	shapes_free(&operation->shapes);
}
