#include "format.h"

bool has_life_mark(struct text text, const char *last_digits, const char *data_characters)
{
	struct text below = {.line = NULL}; /* the text from the first "# Life", with its blank, on */

	for (struct text top = text_to_last_hash(text); text_next(&top);) {
		const char *at = top.line, *start = top.line;

		if (!scan_mark(&at, "#Life1.0") || !is_one_of(*at, last_digits))
			continue;
		if (scan_word(&start, "#Life"))
			return true;
		if (!below.line) {
			below = top;
			below.end = text.end;
		}
	}
	return below.line && (!text_next_data(&below) || consists_of(below.line, data_characters));
}
