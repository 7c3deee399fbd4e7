/*
 * Catagolue's apgcodes, one pattern a line. A code starts with xs and the population of a still
 * life, xp and the period of an oscillator, or xq and that of a ship. After "_" come the cells,
 * which cells/apgcode.h decodes. So xq4_153 is the glider.
 */
#include "format.h"

#include "cells/apgcode.h"

/* Catagolue's other codes, which only say what kind of thing a soup made. */
static bool holds_no_cells(const char *code)
{
	static const char *const starts[] = {"ov_",       "zz_",        "methuselah_",
	                                     "messless_", "megasized_", "PATHOLOGICAL"};

	for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
		if (scan_prefix(&code, starts[i]))
			return true;
	return scan_prefix(&code, "yl") && is_digit(*code);
}

/* Moves past the name of the column, which `cut -f 2` leaves above the codes of a census. */
static bool skip_heading(struct text *text)
{
	struct text ahead = *text;

	if (!text_next_data(&ahead) || !scan_word(&ahead.line, "apgcode") || !is_blank(ahead.line))
		return false;
	*text = ahead;
	return true;
}

/* A code without cells does not decide, since it may be the title of a picture. */
bool is_apgcode(struct text text)
{
	bool has_code = false;

	skip_heading(&text);
	while (text_next_data(&text)) {
		const char *at = skip_blanks(text.line);

		if (!holds_no_cells(at))
			return apgcode_scan_kind(&at, &(int64_t){0});
		has_code = true;
	}
	return has_code;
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
		return fail(error, line, "the apgcode is malformed at '%.10s'", cursor.at);
	return true;
}

bool read_apgcode(struct text *text, struct pattern *pattern, struct error *error)
{
	if (skip_heading(text))
		pattern_note(pattern, text->number, "skipped the heading 'apgcode'");
	const char *const code = text_next_data(text) ? skip_blanks(text->line) : "";
	const char *const end = trimmed_end(code);
	const char *at = code;
	struct text ahead = *text;
	int64_t number;

	if (holds_no_cells(code))
		return fail(error, text->number,
		            "the apgcode '%.30s' holds no cells: only xs, xp and xq codes do", code);
	if (!apgcode_scan_kind(&at, &number) || at == end)
		return fail(error, text->number, "expected an apgcode like xs4_33, not '%.30s'", code);
	if (!read_cells(at, end, text->number, pattern, error))
		return false;
	if (code[1] == 's' && number != pattern->population)
		return fail(error, text->number, "the apgcode does not have as many cells as it says");
	if (text_next_data(&ahead))
		pattern->read_more = read_apgcode;
	return true;
}
