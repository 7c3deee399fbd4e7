/*
 * life: the classic programming exercise, as one command. It reads a picture into a world with
 * walls, and prints that world and each later generation. Unlike life-parse, it guesses nothing.
 */
#include "picture_file.h"
#include "step/step.h"
#include "tool/draw.h"
#include "tool/files.h"
#include "tool/options.h"
#include "tool/tool.h"
#include "world/walk.h"

#include <inttypes.h>
#include <string.h>

#define DEFAULT_FILE "life.txt"

static const struct usage usage = {
	.name = "life",
	.operands = "[generations [filename [rows [columns]]]]",
	.summary = "Reads a picture, with * for a live cell, into a walled world, and prints each\n"
			   "generation. The defaults are 10, life.txt, 10 and 20.",
	.example = "printf ' *\\n  *\\n***\\n' | life 4 - 6 6",
};

struct settings {
	int64_t generations, rows, columns;
	char *file[2]; /* a list of one name, ended by NULL */
};

static struct settings read_arguments(int argc, char **argv)
{
	static char default_file[] = DEFAULT_FILE;
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {10, 10, 20, {default_file, NULL}};
	char **const operands = options.operands;
	struct error error = {0};

	options_next(&options); /* it has none of its own, so this reads all the arguments */
	options_limit_operands(&options, 4);
	if (options.operand_count > 0)
		settings.generations = (int64_t)usage_number("generations", operands[0], 0, INT64_MAX);
	if (options.operand_count > 1)
		settings.file[0] = operands[1];
	if (options.operand_count > 2)
		settings.rows = (int64_t)usage_number("rows", operands[2], 1, MAX_AREA);
	if (options.operand_count > 3)
		settings.columns = (int64_t)usage_number("columns", operands[3], 1, MAX_AREA);
	if (!check_size(settings.rows, settings.columns, 0, &error))
		usage_error("%s", error.text);
	return settings;
}

enum { LONGEST_IN_HINT = 150 }; /* so that the rest fits in an error's advice too */

/* Whether a file's name can go in a hint: it is short, fits in single quotes, and is no option. */
static bool fits_in_hint(const char *name)
{
	const bool looks_like_option = name[0] == '-' && name[1] != '\0';

	return strlen(name) < LONGEST_IN_HINT && !strchr(name, '\'') && !looks_like_option;
}

/* Adds the hint: a pipeline with the same kind of output, for a file in any format. */
static void advise_pipeline(const struct settings *settings, struct error *error)
{
	const char *const name = fits_in_hint(settings->file[0]) ? settings->file[0] : "FILE";
	const char *const quote = strpbrk(name, " \t!\"#$&()*;<>?[\\]`{|}~") ? "'" : "";

	advise(error, "life-parse %s%s%s | life-step -n %" PRId64 " --every 1 | life-render -f classic",
	       quote, name, quote, settings->generations);
}

static void advise_default_file(const char *name, struct error *error)
{
	if (strcmp(name, DEFAULT_FILE) == 0)
		advise(error, "printf ' *\\n  *\\n***\\n' >" DEFAULT_FILE " to make one with a glider");
}

static bool load(FILE *file, const struct settings *settings, struct world *world,
                 struct error *error)
{
	const enum picture_result result = read_picture_file(file, world, error);

	if (result == PICTURE_OTHER_FORMAT)
		advise_pipeline(settings, error);
	return result == PICTURE_READ;
}

static void print_generation(const struct world *world, struct error *error)
{
	const struct pen pen = {CLASSIC_LIVE, CLASSIC_DEAD, put_output};

	/* All of a bounded world is its own picture, so no scratch grid is needed. */
	draw_classic(picture_of(world, world_bounds(world), 1, NULL, error), world->generation, &pen);
	flush_output();
}

int main(int argc, char **argv)
{
	struct settings settings = read_arguments(argc, argv);
	struct files files = {.names = settings.file, .advise_missing = advise_default_file};
	struct world world = {.rule = RULE_CONWAY};
	struct error error = {0};
	struct engine *const engine = engine_new((struct engine_options){0}, &error);

	if (files_next(&files, &error) &&
	    world_reset(&world, EDGE_DEAD, settings.rows, settings.columns, &error) &&
	    load(files.file, &settings, &world, &error) && engine_load(engine, &world, &error)) {
		do
			print_generation(&world, &error);
		while (world.generation < settings.generations && engine_advance(engine, 1, &error) &&
		       engine_store(engine, &world, &error));
	}
	files_close(&files);
	engine_free(engine);
	world_free(&world);
	return finish(&error);
}
