/* Life 1.05: blocks of dots, each after "#P x y". An empty line is no row. */
#include "formats.h"

#include "lines.h"
#include "rule_line.h"

#include <ctype.h>

static bool scan_block_start(const char *at, int64_t *row, int64_t *column)
{
	*row = *column = 0;
	return scan_word(&at, "#P") &&
	       (is_blank(at) || (scan_number(&at, column) && scan_number(&at, row) && is_blank(at)));
}

/* Without its first line it is still no picture: the blocks would be stacked. */
bool is_life105(struct text text)
{
	int64_t row, column;

	for (text = text_to_last_hash(text); text_next(&text);) {
		const char *at = text.line;

		if ((scan_word(&at, "#Life") && scan_word(&at, "1.0") && *at >= '0' && *at <= '5') ||
		    scan_block_start(text.line, &row, &column))
			return true;
	}
	return false;
}

bool read_life105(struct text *text, struct pattern *pattern, struct error *error)
{
	int64_t row = 0, column = 0;

	pattern->centred = true;
	while (text_next_filled(text)) {
		const char *at = text->line;

		if (scan_word(&at, "#P") && !isalpha((unsigned char)*at)) {
			if (!scan_block_start(text->line, &row, &column))
				return fail(error, text->number, "expected a block's place, as #P X Y");
			if (!check_place(row, column, text->number, error))
				return false;
		} else if (is_comment(text->line) ? !read_rule_line(text, pattern, error)
		                                  : !read_dots(text, row++, column, pattern, error)) {
			return false;
		}
	}
	return true;
}
