/*
 * Life 1.05 draws blocks of cells. "#P x y" gives the top left of the block that follows it. An
 * empty line is ignored, so a dead row is written as one dot. A glider:
 *
 *     #Life 1.05
 *     #P -1 -1
 *     .*
 *     ..*
 *     ***
 */
#include "format.h"

#include "read/pattern.h"

/* Whether the line is "#P x y", or a bare "#P", which means 0 0. */
static bool parse_block_start(const char *at, struct point *corner)
{
	*corner = (struct point){0, 0};
	if (!scan_word(&at, "#P"))
		return false;
	if (is_blank(at))
		return true;
	return scan_number(&at, &corner->column) && scan_number(&at, &corner->row) && is_blank(at);
}

/* A #P line is enough. Read as a picture, such a file would have its blocks stacked. */
bool is_life105(struct text text)
{
	for (struct text top = text_to_last_hash(text); text_next(&top);)
		if (parse_block_start(top.line, &(struct point){0}))
			return true;
	return has_life_mark(text, "012345", "." LIVE_AMONG_DOTS BLANKS);
}

/* `next` is where the next row of cells starts. */
static bool read_line(const struct text *text, struct point *next, struct pattern *pattern,
                      struct error *error)
{
	const char *at = text->line;

	if (scan_word(&at, "#P") && !is_one_of(*at, LETTERS)) {
		if (!parse_block_start(text->line, next))
			return fail(error, text->number, "expected a block's place, as #P X Y");
		return check_coordinates(next->row, next->column, text->number, error);
	}
	if (is_comment(text->line))
		return read_rule_line(text, pattern, error);
	if (!read_dots(text, *next, pattern, error))
		return false;
	next->row++;
	return true;
}

bool read_life105(struct text *text, struct pattern *pattern, struct error *error)
{
	struct point next = {0, 0};

	pattern->origin = ORIGIN_CENTRE;
	while (text_next_nonblank(text))
		if (!read_line(text, &next, pattern, error))
			return false;
	return true;
}
