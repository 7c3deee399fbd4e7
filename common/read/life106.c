/* Life 1.06: "x y" for each live cell, so the column comes first. */
#include "formats.h"

#include "rule_line.h"

/* Below a title or comments the mark counts too, or x and y would be taken for pairs. */
bool is_life106(struct text text)
{
	for (text = text_to_last_hash(text); text_next(&text);)
		if (scan_word(&text.line, "#Life") && scan_word(&text.line, "1.06"))
			return true;
	return false;
}

bool read_life106(struct text *text, struct pattern *pattern, struct error *error)
{
	pattern->centred = true;
	while (text_next_filled(text)) {
		const char *at = text->line;
		struct span cell = {.bits = 1};

		if (is_comment(at)) {
			if (!read_rule_line(text, pattern, error))
				return false;
		} else if (!scan_number(&at, &cell.column) || at == skip_blanks(at) ||
		           !scan_number(&at, &cell.row) || !is_blank(at)) {
			return fail(error, text->number, "expected a cell as X Y, not '%.30s'", text->line);
		} else if (!pattern_add(pattern, cell, text->number, error)) {
			return false;
		}
	}
	return true;
}
