/* Plaintext, or .cells: "!" comments, then rows of dots. An empty line is a dead row. */
#include "formats.h"

#include "lines.h"

bool is_plaintext(struct text text)
{
	return text_next_filled(&text) && *skip_blanks(text.line) == '!';
}

bool read_plaintext(struct text *text, struct pattern *pattern, struct error *error)
{
	int64_t row = 0;

	for (bool more = is_plaintext(*text) ? text_next_filled(text) : text_next(text); more;
	     more = text_next(text)) {
		if (*skip_blanks(text->line) == '!')
			continue;
		if (!read_dots(text, row++, 0, pattern, error))
			return false;
	}
	return true;
}
