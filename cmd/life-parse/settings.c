#include "settings.h"

#include "base/character.h"
#include "tool/options.h"
#include "tool/tool.h"

/* The options, as indexes into the table below. */
enum {
	PATTERN,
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
	[PATTERN] = {'p', "pattern", "NAME", "take a well-known pattern, such as glider, or all"},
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
	.example = "life-parse -p glider | life-step -n 4 | life-render",
	.options = option_table,
};

/* For --pattern. It takes a name also as a frame or life-stat spells it, with %20 for a blank. */
static void choose_known(const char *value, struct settings *settings)
{
	char name[UNESCAPED_NAME_SIZE];

	name_unescape(name, value);
	settings->all_known = is_same_name(value, "all");
	const struct known_pattern *const known =
		settings->all_known ? known_patterns : known_by_name(name);

	if (known)
		settings->known = *known;
	else if (format_named("apgcode")->announced(text_of_line(value)))
		settings->known = (struct known_pattern){value, .code = value};
	else
		usage_error("no pattern is called '%.40s': life-parse -p all | life-stat lists them",
		            value);
}

/* Records the option that has just been read. */
static void set_option(const struct options *options, struct settings *settings)
{
	struct read_options *const read = &settings->read;

	switch (options->index) {
	case PATTERN:
		choose_known(options->value, settings);
		break;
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

struct settings read_settings(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {.files = options.operands};
	struct read_options *const read = &settings.read;

	while (options_next(&options))
		set_option(&options, &settings);
	if (settings.known.name && options.operand_count > 0)
		usage_error("give either --pattern or files");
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
