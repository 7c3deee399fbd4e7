/*
 * Plaintext, or .cells, as LifeWiki has it: comments that start with "!", and rows of cells. An
 * empty line is a dead row. A glider:
 *
 *     !Name: Glider
 *     .O
 *     ..O
 *     OOO
 */
#include "format.h"

bool is_plaintext(struct text text)
{
	return text_next_nonblank(&text) && *skip_blanks(text.line) == '!';
}

bool read_plaintext(struct text *text, struct pattern *pattern, struct error *error)
{
	struct point start = {0, 0};

	if (is_plaintext(*text))
		text_next_nonblank(text); /* empty lines above the first comment are not rows */
	while (text_next(text)) {
		if (*skip_blanks(text->line) == '!')
			continue;
		if (!read_dots(text, start, pattern, error))
			return false;
		start.row++;
	}
	return true;
}
