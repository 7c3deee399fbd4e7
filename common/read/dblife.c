/* David Bell's format: plaintext in which a count repeats the next character, as in 4...O */
#include "formats.h"

static bool next_row(struct text *text)
{
	while (text_next(text))
		if (*skip_blanks(text->line) != '!')
			return true;
	return false;
}

bool is_dblife(struct text text)
{
	if (!is_plaintext(text))
		return false;
	while (next_row(&text))
		if (strpbrk(text.line, "23456789@"))
			return true;
	return false;
}

static bool read_row(const struct text *text, int64_t row, struct pattern *pattern,
                     struct error *error)
{
	const char *const end = trimmed_end(text->line);
	int64_t column = 0;

	/* A command such as 8k2h@! moved the editor's cursor. Golly takes it for an empty row. */
	if (strchr(text->line, '@') && text->line + strspn(text->line, "0123456789hjkl@!") == end)
		return true;
	for (const char *at = text->line; at < end; at++) {
		int64_t count = 1;

		if ((is_digit(*at) && scan_integer(&at, &count) && count < 2) || at == end ||
		    !strchr(".Oo*", *at))
			return fail(error, text->number, "expected dblife's counts, . and O, not '%.30s'",
			            text->line);
		if (*at != '.' && !pattern_add_run(pattern, row, column, count, text->number, error))
			return false;
		column = lesser(column + lesser(count, 2 * MAX_COORDINATE), 2 * MAX_COORDINATE);
	}
	return true;
}

bool read_dblife(struct text *text, struct pattern *pattern, struct error *error)
{
	const char *claim =
		is_plaintext(*text) && text_next_filled(text) ? strstr(text->line, "(cells") : NULL;
	int64_t row = 0, cells;

	while (next_row(text))
		if (!read_row(text, row++, pattern, error))
			return false;
	if (claim && scan_word(&claim, "(cells") && scan_number(&claim, &cells) &&
	    cells != pattern->population)
		pattern_note(pattern, 0,
		             "the cells are not as many as the first line says: it may be cut off");
	return true;
}
