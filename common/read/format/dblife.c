/*
 * David Bell's format is plaintext in which a count repeats the next character. So 4...O is six
 * dead cells and a live one. The first line often says how many live cells there are:
 *
 *     ! "main" (cells 5 length 3 width 3 generation 0)
 *     .O
 *     2.O
 *     3O
 */
#include "format.h"

/* Moves to the next line that is not a comment. An empty one is a dead row. */
static bool next_row(struct text *text)
{
	while (text_next(text))
		if (*skip_blanks(text->line) != '!')
			return true;
	return false;
}

/* Digits are counts, except that rows of only dots and 1s are more likely a picture. */
bool is_dblife(struct text text)
{
	bool has_one = false, has_live = false;

	if (!is_plaintext(text))
		return false;
	while (next_row(&text)) {
		if (strpbrk(text.line, "23456789@")) /* @ is in a command line, which only dblife has */
			return true;
		has_one = has_one || strchr(text.line, '1');
		has_live = has_live || strpbrk(text.line, LIVE_AMONG_DOTS);
	}
	return has_one && has_live;
}

/* A line such as 8k2h@! moved the cursor of Bell's editor. Golly takes it for an empty row. */
static bool is_command(const char *line)
{
	return strchr(line, '@') && is_blank(line + strspn(line, DIGITS "hjkl@!"));
}

static bool read_row(const struct text *text, int64_t row, struct pattern *pattern,
                     struct error *error)
{
	const int64_t far = 2 * MAX_COORDINATE; /* out of range, but safe from overflow */
	const char *const end = trimmed_end(text->line);
	struct point next = {row, 0};

	for (const char *at = text->line; at < end; at++) {
		int64_t count = 1;

		if (is_digit(*at))
			scan_integer(&at, &count);
		if (count < 1 || !is_one_of(*at, "." LIVE_AMONG_DOTS))
			return fail(error, text->number, "expected dblife's counts, . and O, not '%.30s'",
			            text->line);
		if (*at != '.' && !pattern_add_run(pattern, next, count, text->number, error))
			return false;
		next.column = lesser(next.column + lesser(count, far), far);
	}
	return true;
}

/* Whether the line has "(cells N". */
static bool parse_population(const char *line, int64_t *population)
{
	const char *at = strstr(line, "(cells");

	return at && scan_word(&at, "(cells") && scan_number(&at, population);
}

bool read_dblife(struct text *text, struct pattern *pattern, struct error *error)
{
	const char *first_line = "";
	int64_t stated;

	if (is_plaintext(*text) && text_next_nonblank(text))
		first_line = text->line;
	for (int64_t row = 0; next_row(text); row++)
		if (!is_command(text->line) && !read_row(text, row, pattern, error))
			return false;
	if (parse_population(first_line, &stated) && stated != pattern->population)
		pattern_note(pattern, 0,
		             "the cells are not as many as the first line says: it may be cut off");
	return true;
}
