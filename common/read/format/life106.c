/*
 * Life 1.06 lists the live cells, one a line, as "x y": the column comes first. A glider:
 *
 *     #Life 1.06
 *     1 0
 *     2 1
 *     0 2
 *     1 2
 *     2 2
 */
#include "format.h"

#include "read/pattern.h"

/* Looks for the line "#Life 1.06", above lines of numbers. */
bool is_life106(struct text text)
{
	return has_life_mark(text, "6", DIGITS "+-" PUNCTUATION);
}

/* Whether the line is two numbers, with a blank between them. */
static bool parse_cell(const char *at, struct point *cell)
{
	if (!scan_number(&at, &cell->column) || !is_one_of(*at, BLANKS))
		return false;
	return scan_number(&at, &cell->row) && is_blank(at);
}

static bool read_line(const struct text *text, struct pattern *pattern, struct error *error)
{
	struct point cell;

	if (is_comment(text->line))
		return read_rule_line(text, pattern, error); /* "#R 23/3" gives a rule */
	if (!parse_cell(text->line, &cell))
		return fail(error, text->number, "expected a cell as X Y, not '%.30s'", text->line);
	return pattern_add_cell(pattern, cell, text->number, error);
}

bool read_life106(struct text *text, struct pattern *pattern, struct error *error)
{
	pattern->origin = ORIGIN_CENTRE;
	while (text_next_nonblank(text))
		if (!read_line(text, pattern, error))
			return false;
	return true;
}
