/*
 * A header may be written in only one way. Rather than check each detail of that, we pick out the
 * values, write a header from them, and compare the two lines.
 *
 * The scan_ functions move *at past what they read. They are false if it is not there, and set the
 * error only when they can say more than that.
 */
#include "parts.h"

#include <string.h>

struct header_line {
	char text[FRAME_HEADER_SIZE];
	size_t length;
	bool cut_off; /* the input ended before a newline */
};

static bool scan_field(const char **at, const char *label, int64_t *value)
{
	return scan_prefix(at, label) && scan_integer(at, value);
}

static bool scan_rule(const char **at, struct rule *rule, struct error *error)
{
	if (!scan_prefix(at, " rule="))
		return false;
	const char *const text = *at;

	*at += strcspn(text, " ");
	return rule_parse(text, (size_t)(*at - text), rule, error);
}

static bool scan_edge(const char **at, enum edge *edge)
{
	if (!scan_prefix(at, " edge="))
		return false;
	for (*edge = EDGE_DEAD; edge_names[*edge]; ++*edge)
		if (scan_prefix(at, edge_names[*edge]))
			return true;
	return false;
}

/* The size of a bounded world. */
static bool scan_size(const char **at, struct grid *grid, struct error *error)
{
	return scan_field(at, " rows=", &grid->rows) && scan_field(at, " columns=", &grid->columns) &&
	       check_size(grid->rows, grid->columns, 0, error);
}

/* The form of a world on the plane, and its number of nodes or cells. */
static bool scan_count(const char **at, struct world *world, int64_t *count, struct error *error)
{
	world->is_tree = scan_prefix(at, " nodes=");
	if (!world->is_tree && !scan_prefix(at, " cells="))
		return false;
	if (!scan_integer(at, count) || *count < 0)
		return false;
	return world->is_tree || check_population(*count, 0, error);
}

static bool scan_values(const char *at, struct world *world, int64_t *count, struct error *error)
{
	char name[UNESCAPED_NAME_SIZE];

	if (!scan_field(&at, FRAME_MAGIC "1 generation=", &world->generation) ||
	    !check_generation(world->generation, 0, error))
		return false;
	if (!scan_rule(&at, &world->rule, error) || !scan_edge(&at, &world->edge))
		return false;
	if (world->edge == EDGE_NONE) {
		if (!scan_count(&at, world, count, error) || !check_plane_rule(world->rule, 0, error))
			return false;
	} else {
		world->is_tree = false;
		if (!scan_size(&at, &world->grid, error))
			return false;
	}
	name_unescape(name, scan_prefix(&at, " name=") ? at : "");
	return name_escape(world->name, name, error);
}

/* Reads a byte at a time, so as not to pass the line's end. False at the end of the input. */
static bool read_line(struct frame_input *input, struct header_line *line)
{
	char byte = '\0';

	do {
		if (!input->read(input->from, &byte, 1))
			return false;
		input->line++;
	} while (byte == '\n' && input->edited);

	line->length = 0;
	line->cut_off = false;
	while (byte != '\n' && !line->cut_off && line->length < sizeof line->text - 1) {
		line->text[line->length++] = byte;
		line->cut_off = !input->read(input->from, &byte, 1);
	}
	line->text[line->length] = '\0';
	return true;
}

/* Refuses the common mistakes, each with a message of its own. */
static bool check_line(const struct frame_input *input, const struct header_line *line,
                       struct error *error)
{
	const char *version = line->text;

	if (!scan_prefix(&version, FRAME_MAGIC))
		return fail(error, input->line, "expected a frame header") ||
		       advise(error, "%s", input->edited ? "" : "passing the file through life-parse");
	if (strcspn(version, " ") != 1 || *version != '1')
		return fail(error, input->line, "the frame's version is not 1") ||
		       advise(error, "a later release");
	if (strchr(line->text, '\r'))
		return fail(error, input->line, "the frame has CR line ends") ||
		       advise(error, "life-parse on it");
	if (line->cut_off)
		return fail(error, input->line, "the frame is cut off");
	return true;
}

/* Whether the line is just what we would write for this world. */
static bool is_canonical(const struct header_line *line, const struct world *world, int64_t count)
{
	char expected[FRAME_HEADER_SIZE];

	frame_header(expected, world, count);
	return strlen(expected) == line->length && strcmp(expected, line->text) == 0;
}

bool header_read(struct frame_input *input, struct world *world, int64_t *count,
                 struct error *error)
{
	struct header_line line;

	if (!read_line(input, &line) || !check_line(input, &line, error))
		return false;
	if (scan_values(line.text, world, count, error) && is_canonical(&line, world, *count))
		return true;
	if (!failed(error)) {
		fail(error, 0, "the frame header has a missing, unknown or misspelt field");
		advise(error, "man 5 life");
	}
	error->line = input->line;
	return false;
}
