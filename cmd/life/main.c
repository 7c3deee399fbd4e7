/* life: the classic exercise, as one command. */
#include "read/decode.h"
#include "read/row.h"
#include "step/step.h"
#include "tool/draw.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"
#include "world/picture_of.h"
#include "world/walk.h"

#include <inttypes.h>
#include <string.h>

static const struct usage usage = {
	.name = "life",
	.operands = "[generations [filename [rows [columns]]]]",
	.summary = "Reads a picture, with * for a live cell, into a walled world, and prints each\n"
			   "generation. The defaults are 10, life.txt, 10 and 20.",
	.example = "printf ' *\\n  *\\n***\\n' | life 4 - 6 6",
};

struct settings {
	int64_t generations, rows, columns;
	char *file[2];
};

static struct settings read_arguments(int argc, char **argv)
{
	static char default_file[] = "life.txt";
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {10, 10, 20, {default_file, NULL}};
	char **const operands = options.operands;
	struct error error = {0};

	options_next(&options); /* it has none of its own, so this reads all the arguments */
	options_limit_operands(&options, 4);
	if (options.operand_count > 0)
		settings.generations = usage_generations("generations", operands[0], 0);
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

/* The pipeline that does the same for any file. */
static bool advise_pipeline(const struct settings *settings, struct error *error)
{
	const char *const name = settings->file[0];
	const bool quotable = !strchr(name, '\'') && strlen(name) < 150 && (*name != '-' || !name[1]);
	const char *const quote = quotable && strpbrk(name, " \t!\"#$&()*;<>?[\\]`{|}~") ? "'" : "";

	return advise(error,
	              "life-parse %s%s%s | life-step -n %" PRId64 " --every 1 | life-render -f classic",
	              quote, quotable ? name : "FILE", quote, settings->generations);
}

/*
 * Reads no more of the file than the world holds. The first live character is the only one. If
 * there is none, 0 is live where it stands among other dead characters.
 */
static bool read_picture(FILE *file, const struct settings *settings, struct world *world,
                         struct world *zeros, struct error *error)
{
	struct decoder decoder = decoder_start(file);
	int live = 0, byte = '\n';
	bool beside_zero = false;

	for (int64_t row = 0; row < settings->rows && byte != EOF; row++) {
		for (int64_t column = 0; (byte = decoder_get(&decoder)) != EOF && byte != '\n'; column++) {
			if (column >= settings->columns)
				continue;
			const int kind = live_kind((char)byte);

			if (kind ? live && kind != live : !byte || !strchr(DEAD_CHARACTERS, byte))
				return fail(error, row + 1, "character %" PRId64 ", '%c', is %s", column + 1,
				            byte ? byte : '?',
				            kind ? "a second kind of live cell" : "neither live nor dead") ||
				       advise_pipeline(settings, error);
			live = kind ? kind : live;
			beside_zero = beside_zero || strchr(DEAD_BESIDE_ZERO, byte);
			if ((kind || (byte == '0' && !live)) &&
			    !world_add(kind ? world : zeros, (struct span){row, column, 1}, error))
				return false;
		}
	}
	for (struct walk walk = walk_start(zeros, EVERYWHERE, error);
	     !live && beside_zero && walk_next(&walk);)
		world_add(world, walk.span, error);
	return !ferror(file) || fail_errno(error);
}

static void print_generation(const struct world *world, struct error *error)
{
	const struct pen pen = {CLASSIC_LIVE, CLASSIC_DEAD, put_output};

	draw_classic(picture_of(world, world_bounds(world), 1, NULL, error), world->generation, &pen);
	flush_output();
}

int main(int argc, char **argv)
{
	struct settings settings = read_arguments(argc, argv);
	struct files files = {.names = settings.file};
	struct world world = {.rule = RULE_CONWAY}, zeros = {.edge = EDGE_NONE};
	struct error error = {0};
	struct engine *const engine = engine_new((struct engine_options){0}, &error);

	if (files_next(&files, &error) &&
	    world_reset(&world, EDGE_DEAD, settings.rows, settings.columns, &error) &&
	    read_picture(files.file, &settings, &world, &zeros, &error) &&
	    engine_load(engine, &world, &error)) {
		do
			print_generation(&world, &error);
		while (world.generation < settings.generations && engine_advance(engine, 1, &error) &&
		       engine_store(engine, &world, &error));
	}
	files_close(&files);
	engine_free(engine);
	world_free(&world);
	world_free(&zeros);
	return finish(&error);
}
