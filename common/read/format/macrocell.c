/*
 * Golly's macrocell files hold a quadtree, so a huge but regular pattern takes few lines. After the
 * mark, each line is either a # line or a node, which tree/nodes.h reads. A glider:
 *
 *     [M2]
 *     #R B3/S23
 *     #G 0
 *     .*$..*$***$
 *     4 0 0 0 1
 */
#include "format.h"

#include "read/pattern.h"
#include "tree/nodes.h"

#include <stdlib.h>

bool is_macrocell(struct text text)
{
	return text_next_nonblank(&text) && scan_mark(&text.line, "[M2]");
}

/* If the text's current line is "#G 123", reads its generation. False only on an error. */
static bool read_generation_line(const struct text *text, struct pattern *pattern,
                                 struct error *error)
{
	const char *at = skip_blanks(text->line);

	if (!scan_prefix(&at, "#G") || !is_end_or_one_of(*at, BLANKS DIGITS))
		return true;
	if (!scan_number(&at, &pattern->generation) || !is_blank(at))
		return fail(error, text->number, "expected #G and a generation");
	return check_generation(pattern->generation, text->number, error);
}

/* These may stand anywhere, and are read first, because the rule says what the states mean. */
static bool read_hash_lines(struct text text, struct pattern *pattern, struct error *error)
{
	for (text = text_to_last_hash(text); text_next(&text);)
		if (!read_rule_line(&text, pattern, error) || !read_generation_line(&text, pattern, error))
			return false;
	return true;
}

/* Golly's timelines hold several generations, each with a root of its own. We read the last. */
static bool is_timeline(struct text text)
{
	for (text = text_to_last_hash(text); text_next(&text);) {
		const char *at = skip_blanks(text.line);

		if (scan_prefix(&at, "#FRAME"))
			return true;
	}
	return false;
}

/* The last node is the root, and in a whole file every other node is a part of a later one. */
static void note_unused_nodes(const struct node_reader *nodes, struct pattern *pattern)
{
	size_t unused = 0;

	for (size_t i = 0; i + 1 < nodes->count; i++)
		unused += !nodes->lines[i].used;
	if (unused)
		pattern_note(pattern, 0, "skipped %zu node%s that no other names: the file may be cut off",
		             unused, unused == 1 ? "" : "s");
}

bool read_macrocell(struct text *text, struct pattern *pattern, struct error *error)
{
	if (is_macrocell(*text))
		text_next_nonblank(text); /* the mark, which --format mc can do without */
	if (!read_hash_lines(*text, pattern, error))
		return false;
	struct node_reader nodes = {world_start_tree(pattern->world), .history = pattern->has_history};
	const bool timeline = is_timeline(*text);

	pattern->is_tree = true;
	pattern->origin = ORIGIN_CENTRE;
	caution_if_b0(pattern);
	while (!failed(error) && text_next_nonblank(text))
		if (*skip_blanks(text->line) != '#')
			nodes_read(&nodes, text->line, text->number, error);
	if (!timeline)
		note_unused_nodes(&nodes, pattern);
	nodes_finish(&nodes);
	free(nodes.lines);
	return !failed(error) && world_finish_tree(pattern->world, error);
}
