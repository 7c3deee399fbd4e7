/*
 * A post on a forum has its pattern between two tags, often with no line break after the first:
 *
 *     Here is mine: [code]x = 3, y = 3
 *     bo$2bo$3o![/code]
 *
 * The closing tag does no harm, since any text may follow the "!".
 */
#include "stages.h"

#include "format/format.h"

/* Whether an RLE starts here: with its header, its body, or a line such as "#N Glider". */
static bool starts_rle(const char *at)
{
	return (at[0] == '#' && is_one_of(at[1], LETTERS)) || is_rle(text_of_line(at));
}

/* Blanks what leads up to such a tag: from the line's start, or from an earlier closing tag. */
static void blank_in_line(char *line, int64_t number, struct pattern *pattern)
{
	char *from = line;

	for (char *tag = line; (tag = strchr(tag, '[')) != NULL; tag++) {
		const char *end = tag;

		if (scan_word(&end, "[/code]")) {
			from = tag;
		} else if (scan_word(&end, "[code]")) {
			if (!starts_rle(skip_blanks(end)))
				return;
			if (from == line && skip_blanks(line) < tag && pattern->note_count == 0)
				pattern_note(pattern, number, "skipped '%.*s' before the pattern",
				             (int)lesser(tag - line, 30), line);
			memset(from, ' ', (size_t)(end - from));
			return;
		}
	}
}

void blank_code_tags(char *bytes, struct text text, struct pattern *pattern)
{
	if (!text_has_any(text, "[") || !text_has_any(text, "cC"))
		return;
	while (text_next_data(&text))
		blank_in_line(bytes + (text.line - bytes), text.number, pattern);
}
