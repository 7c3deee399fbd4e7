#include "operation.h"

#include "base/array.h"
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

/* Adds an empty world, and returns it. NULL if memory runs out. */
static struct world *add_world(struct worlds *worlds, struct error *error)
{
	if (!RESERVE(worlds->at, worlds->capacity, worlds->count + 1)) {
		fail_memory(error);
		return NULL;
	}
	worlds->at[worlds->count] = (struct world){0};
	return &worlds->at[worlds->count++];
}

static void clear_worlds(struct worlds *worlds)
{
	while (worlds->count > 0)
		world_free(&worlds->at[--worlds->count]);
}

/* Makes a frame of the operation's file its next variant. It takes the frame's cells. */
static void add_other(struct operation *operation, struct world *frame, struct error *error)
{
	struct world *const other = add_world(&operation->others, error);

	if (!other)
		return;
	world_swap_cells(other, frame);
	operation->variants.last.column = (int64_t)operation->others.count - 1;
	if (operation->kind == BESIDE && add_world(&operation->vicinities, error))
		find_vicinity(&operation->vicinities.at[operation->others.count - 1], other, error);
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
			add_other(operation, &frame, error);
	}
	files_close(&files);
	world_free(&frame);
}

/* Whether no cell would live if the two were combined. False on a failure. */
static bool combine_to_nothing(const struct world *a, const struct world *b, enum combination how,
                               struct error *error)
{
	struct world result = {0};
	const bool is_empty = world_copy(&result, a, error) && world_combine(&result, b, how, error) &&
	                      world_population(&result) == 0;

	world_free(&result);
	return is_empty;
}

/* For two worlds of one form. Trees are equal if no cell lives in just one of them. */
static bool have_same_cells(const struct world *a, const struct world *b, struct error *error)
{
	return world_tree(a) ? combine_to_nothing(a, b, COMBINE_XOR, error) : world_equal(a, 0, 0, b);
}

/* Gives the world its nth orientation. False if that is one of those given before. */
static bool orient(struct worlds *given, int64_t n, struct world *world, struct error *error)
{
	if (n == 0)
		clear_worlds(given);
	if (!world_flip(world, nth_orientation(n), error))
		return false;
	for (size_t i = 0; i < given->count; i++)
		if (have_same_cells(&given->at[i], world, error) || failed(error))
			return false;
	struct world *const copy = add_world(given, error);

	return copy && world_copy(copy, world, error);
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
		return orient(&operation->given, n, world, error);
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
		return combine_to_nothing(world, &operation->vicinities.at[n], COMBINE_AND, error) &&
		       world_combine(world, &operation->others.at[n], COMBINE_OR, error);
	default:
		return world_combine(world, &operation->others.at[n], (enum combination)operation->kind,
		                     error);
	}
}

static void free_worlds(struct worlds *worlds)
{
	clear_worlds(worlds);
	free(worlds->at);
}

void operation_free(struct operation *operation)
{
	world_free(&operation->result);
	free_worlds(&operation->others);
	free_worlds(&operation->vicinities);
	free_worlds(&operation->given);
	shapes_free(&operation->shapes);
}
