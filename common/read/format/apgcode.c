/*
 * Catagolue's apgcodes, one pattern a line. A code starts with xs and the population of a still
 * life, xp and the period of an oscillator, or xq and that of a ship. After "_" come the cells,
 * which cells/apgcode.h decodes. So xq4_153 is the glider.
 */
#include "format.h"

#include "cells/apgcode.h"

/* Scans the part before the cells, such as xq4_. */
static bool scan_kind(const char **at, int64_t *number)
{
	const bool known = scan_prefix(at, "xs") || scan_prefix(at, "xp") || scan_prefix(at, "xq");

	return known && scan_integer(at, number) && scan_prefix(at, "_");
}

bool is_apgcode(struct text text)
{
	if (!text_next_data(&text))
		return false;
	const char *at = skip_blanks(text.line);

	return scan_kind(&at, &(int64_t){0});
}

static bool read_cells(const char *at, const char *end, int64_t line, struct pattern *pattern,
                       struct error *error)
{
	struct apgcode_cursor cursor = {at, .end = end};

	for (int bits; (bits = apgcode_next(&cursor)) >= 0;) {
		for (int row = 0; row < BAND_ROWS; row++) {
			const struct point cell = {cursor.top + row, cursor.column - 1};

			if ((bits >> row & 1) && !pattern_add_cell(pattern, cell, line, error))
				return false;
		}
	}
	if (cursor.at < end)
		return fail(error, line, "the apgcode is spoilt at '%.10s'", cursor.at);
	return true;
}

bool read_apgcode(struct text *text, struct pattern *pattern, struct error *error)
{
	const char *const code = text_next_data(text) ? skip_blanks(text->line) : "";
	const char *const end = trimmed_end(code);
	const char *at = code;
	struct text ahead = *text;
	int64_t number;

	if (!scan_kind(&at, &number) || at == end)
		return fail(error, text->number, "expected an apgcode like xs4_33, not '%.30s'", code);
	if (!read_cells(at, end, text->number, pattern, error))
		return false;
	if (code[1] == 's' && number != pattern->population)
		return fail(error, text->number, "the apgcode does not have as many cells as it says");
	if (text_next_data(&ahead))
		pattern->read_more = read_apgcode;
	return true;
}
