/* Golly's macrocell files: [M2], # lines, and the node lines of a tree. */
#include "formats.h"

#include "rule_line.h"
#include "tree/nodes.h"

#include <stdlib.h>

bool is_macrocell(struct text text)
{
	return text_next_filled(&text) && scan_word(&text.line, "[M2]");
}

/* The rule says how to read the nodes, wherever it stands. */
static bool read_comments(struct text text, struct pattern *pattern, bool *timeline,
                          struct error *error)
{
	for (text = text_to_last_hash(text); text_next(&text);) {
		const char *at = skip_blanks(text.line);

		*timeline = *timeline || scan_prefix(&at, "#FRAME");
		if (!read_rule_line(&text, pattern, error))
			return false;
		if (!scan_prefix(&at, "#G") || !strchr(BLANKS "0123456789", *at))
			continue;
		if (!scan_number(&at, &pattern->generation) || !is_blank(at))
			return fail(error, text.number, "expected #G and a generation");
		if (!check_generation(pattern->generation, text.number, error))
			return false;
	}
	return true;
}

bool read_macrocell(struct text *text, struct pattern *pattern, struct error *error)
{
	struct node_reader reader = {.tree = world_start_tree(pattern->source)};
	bool timeline = false;
	size_t unused = 0;

	if (is_macrocell(*text))
		text_next_filled(text);
	pattern->centred = pattern->in_source = true;
	read_comments(*text, pattern, &timeline, error);
	reader.history = pattern->history;
	while (!failed(error) && text_next_filled(text))
		if (*skip_blanks(text->line) != '#')
			nodes_read(&reader, text->line, text->number, error);
	for (size_t i = 0; i + 1 < reader.count; i++)
		unused += !reader.lines[i].used;
	if (unused && !timeline)
		pattern_note(pattern, 0, "skipped %zu node%s that no other names: the file may be cut off",
		             unused, unused == 1 ? "" : "s");
	nodes_finish(&reader);
	free(reader.lines);
	return !failed(error) && world_finish_tree(pattern->source, error);
}
