/* Catagolue's apgcodes, one a line: xs, xp or xq, a number, "_", then bands five rows high. */
#include "formats.h"

#include "cells/apgcode.h"

/* Moves to the next line that is neither blank nor a comment. */
static bool next_code(struct text *text)
{
	while (text_next_filled(text))
		if (!is_comment(text->line))
			return true;
	return false;
}

static bool scan_kind(const char **at, int64_t *number)
{
	*at = skip_blanks(*at);
	return (scan_prefix(at, "xs") || scan_prefix(at, "xp") || scan_prefix(at, "xq")) &&
	       scan_integer(at, number) && scan_prefix(at, "_");
}

bool is_apgcode(struct text text)
{
	int64_t number;

	return next_code(&text) && scan_kind(&text.line, &number);
}

bool read_apgcode(struct text *text, struct pattern *pattern, struct error *error)
{
	const char *at = next_code(text) ? text->line : "";
	const char *const code = skip_blanks(at), *const end = trimmed_end(code);
	int64_t number;

	if (!scan_kind(&at, &number) || at == end)
		return fail(error, text->number, "expected an apgcode like xs4_33, not '%.30s'", code);
	struct apgcode_cursor cursor = {at, .end = end};

	for (int bits; (bits = apgcode_next(&cursor)) >= 0;)
		for (int row = 0; row < BAND_ROWS; row++)
			if (!pattern_add(pattern,
			                 (struct span){cursor.top + row, cursor.column - 1, bits >> row & 1},
			                 text->number, error))
				return false;
	if (cursor.at < end)
		return fail(error, text->number, "the apgcode is spoilt at '%.10s'", cursor.at);
	if (code[1] == 's' && number != pattern->population)
		return fail(error, text->number, "the apgcode does not have as many cells as it says");

	struct text ahead = *text;

	if (!next_code(&ahead))
		*text = ahead;
	return true;
}
