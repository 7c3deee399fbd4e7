/*
 * life-parse: turns any pattern file into frames, the one format that the other tools read.
 * This file handles the options and the messages. The reading itself is in common/read/read.c.
 */
#include "read/read.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"

/* The options, as indexes into the table below. */
enum {
	FORMAT,
	SIZE,
	EDGE,
	RULE,
	AT,
	CROP,
	BASE,
	XY,
	LIVE,
	SKIP,
	TREE,
	LIST,
	WITH_NAME,
	KEEP_GOING,
	QUIET,
	STRICT
};

static const struct option option_table[] = {
	[FORMAT] = {'f', "format", "FORMAT", "read as this format, whatever it looks like"},
	[SIZE] = {'s', "size", "ROWSxCOLUMNS", "put the cells in a bounded world of this size"},
	[EDGE] = {'e', "edge", "EDGE", "dead (walls), wrap (a torus) or none (the plane)"},
	[RULE] = {'r', "rule", "RULE", "use this rule, such as B36/S23"},
	[AT] = {0, "at", "ROW,COLUMN", "put the top left of the live cells here"},
	[CROP] = {0, "crop", NULL, "drop live cells outside the world"},
	[BASE] = {0, "base", "0|1", "the number that pairs count from (0)"},
	[XY] = {0, "xy", NULL, "pairs give the column first"},
	[LIVE] = {0, "live", "CHAR", "a picture's live character; all others are dead"},
	[SKIP] = {0, "skip", "LINES", "drop this many leading lines of each file"},
	[TREE] = {0, "tree", NULL, "put the cells on the plane, as a tree"},
	[LIST] = {0, "list", NULL, "put the cells on the plane, as a list"},
	[WITH_NAME] = {'H', "with-name", NULL, "name each frame after its file"},
	[KEEP_GOING] = {'k', "keep-going", NULL, "report a bad file, and go on to the next"},
	[QUIET] = {'q', "quiet", NULL, "give no notes on what was skipped or guessed"},
	[STRICT] = {0, "strict", NULL, "make such notes errors"},
	{0},
};

static const struct usage usage = {
	.name = "life-parse",
	.operands = "[FILE...]",
	.summary = "Turns pattern files into frames. The format is told from the content:",
	.formats = {input_formats, sizeof *input_formats},
	.example = "echo 'bo$2bo$3o!' | life-parse | life-step -n 4 | life-render",
	.options = option_table,
};

struct settings {
	struct read_options read;
	bool with_name, keep_going, quiet, strict;
	char **files;
};

/* Records the option that has just been read. */
static void set_option(const struct options *options, struct settings *settings)
{
	struct read_options *const read = &settings->read;

	switch (options->index) {
	case FORMAT:
		read->format = &input_formats[option_choice(options, CHOICES(input_formats))];
		break;
	case SIZE:
		read->has_size = true;
		read->size = option_size(options);
		break;
	case EDGE:
		read->has_edge = true;
		read->edge = option_edge(options);
		break;
	case RULE:
		read->has_rule = true;
		read->rule = option_rule(options);
		break;
	case AT:
		read->has_corner = true;
		read->corner = option_point(options);
		break;
	case CROP:
		read->crop = true;
		break;
	case BASE:
		read->base = (int)option_number(options, 0, 1);
		break;
	case XY:
		read->xy = true;
		break;
	case LIVE:
		read->live = option_character(options);
		break;
	case SKIP:
		read->skip = option_count(options, 0);
		break;
	case TREE:
	case LIST:
		read->tree = options->index == TREE;
		read->list = options->index == LIST;
		break;
	case WITH_NAME:
		settings->with_name = true;
		break;
	case KEEP_GOING:
		settings->keep_going = true;
		break;
	case QUIET:
		settings->quiet = true;
		break;
	case STRICT:
		settings->strict = true;
		break;
	}
}

static struct settings read_settings(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {.files = options.operands};
	struct read_options *const read = &settings.read;

	while (options_next(&options))
		set_option(&options, &settings);
	if (read->tree || read->list) {
		if (read->has_size || (read->has_edge && read->edge != EDGE_NONE))
			usage_error("--tree and --list are for the plane, which has no size and no edge");
		read->has_edge = true;
		read->edge = EDGE_NONE;
	}
	if (read->has_size && read->has_edge && read->edge == EDGE_NONE)
		usage_error("the plane has no size: give either --size or --edge none");
	return settings;
}

static void print_note(struct error note, const char *file)
{
	note.file = file;
	report(&note, "note: ");
}

/* Tells the user what was skipped or guessed. Under --strict, that is an error. */
static bool give_notes(const struct pattern *pattern, const struct settings *settings,
                       struct error *error)
{
	if (settings->strict && pattern->note_count > 0) {
		const struct error *const first = &pattern->notes[0];

		fail(error, first->line, "refused by --strict: %s", first->text);
		return advise(error, "%s", first->advice);
	}
	if (settings->quiet)
		return true;
	for (int i = 0; i < pattern->note_count; i++)
		print_note(pattern->notes[i], error->file);
	if (pattern->caution.text[0]) /* this is no guess, so --strict lets it pass */
		print_note(pattern->caution, error->file);
	return true;
}

/* Writes a frame for each pattern in the open file. It stops early if the error gets set. */
static void convert_file(const struct files *files, const struct settings *settings,
                         struct world *world, struct error *error)
{
	struct reader reader = {.file = files->file, .options = &settings->read};

	while (reader_next(&reader, world, error) && give_notes(&reader.pattern, settings, error)) {
		if (settings->with_name && !name_escape(world->name, files->name, error))
			break;
		if (!frame_write(stdout, world, error))
			break;
		flush_output();
	}
	reader_free(&reader);
}

int main(int argc, char **argv)
{
	const struct settings settings = read_settings(argc, argv);
	struct files files = {.names = settings.files};
	struct world world = {0};
	struct error error = {0};
	bool had_bad_file = false;

	for (;;) {
		while (files_next(&files, &error)) /* until the last file, or an error */
			convert_file(&files, &settings, &world, &error);
		if (!failed(&error) || !settings.keep_going)
			break;
		report(&error, ""); /* with -k, report it and go on to the next file */
		error = (struct error){0};
		had_bad_file = true;
	}
	world_free(&world);
	const int status = finish(&error);

	return had_bad_file ? STATUS_FAILED : status;
}
