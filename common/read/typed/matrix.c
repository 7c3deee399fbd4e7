#include "picture.h"

#include "pairs.h"
#include "row.h"

#include <ctype.h>

enum token { END, OPEN, CLOSE, DEAD, LIVE, OTHER };

/* Moves past separators, comments and line ends. In this file, text->line is the rest of a line. */
static bool skip_to_token(struct text *text)
{
	do {
		text->line += strspn(text->line, SEPARATORS);
		if (*text->line && !is_comment(text->line) && strncmp(text->line, "//", 2) != 0)
			return true;
		text->line = "";
	} while (text_next(text));
	return false;
}

static enum token next_token(struct text *text)
{
	if (!skip_to_token(text))
		return END;
	const char *at = text->line++;
	bool live;

	if (is_one_of(*at, OPENING_BRACKETS))
		return OPEN;
	if (is_one_of(*at, CLOSING_BRACKETS))
		return CLOSE;
	if (scan_bit(&at, &live)) {
		scan_prefix(&at, "."); /* NumPy prints "1." */
		if (is_end_or_one_of(*at, PUNCTUATION)) {
			text->line = at;
			return live ? LIVE : DEAD;
		}
	}
	text->line += strcspn(text->line, PUNCTUATION);
	return OTHER;
}

/* A pair of brackets with no others inside, which may be a row. */
struct group {
	struct text start;     /* just past the opening bracket */
	int64_t cells, others; /* the tokens inside */
	bool has_words;        /* a cell is written as true or false */

	/* What lay between the previous group and this one. */
	int64_t brackets_closed;
	struct text stray; /* the last token there that is no bracket, if its line is set */
};

/* False at the end of the text. The group then still says what followed the last one. */
static bool next_group(struct text *text, struct group *group)
{
	*group = (struct group){0};
	for (enum token token; (token = next_token(text)) != END;) {
		const bool is_open = group->start.line != NULL;

		if (token == CLOSE && is_open)
			return true;
		if (token == OPEN) { /* any bracket that was open is an outer one, so start again */
			if (group->cells + group->others > 0)
				group->stray = *text;
			group->start = *text;
			group->cells = group->others = 0;
			group->has_words = false;
		} else if (token == CLOSE) {
			group->brackets_closed++;
		} else if (!is_open) {
			group->stray = *text;
		} else if (token == OTHER) {
			group->others++;
		} else {
			group->cells++;
			group->has_words |= isalpha((unsigned char)text->line[-1]) != 0;
		}
	}
	return false;
}

/* "[0,1]" may be a pair, but "[true,false]" is a row. */
static bool is_row(const struct group *group, int64_t least_width)
{
	return group->others == 0 && (group->cells >= least_width || group->has_words);
}

/*
 * The lines without an opening bracket that are pairs, or rows of a picture. A lone "1" is neither.
 */
static int64_t count_plain_lines(struct text text)
{
	int64_t lines = 0;

	while (text_next_data(&text))
		if (!strpbrk(text.line, OPENING_BRACKETS))
			lines += count_pairs(text.line) > 0 || row_measure_alone(text.line, NULL).used > 1;
	return lines;
}

bool is_matrix(struct text text, int64_t least_width)
{
	struct text ahead = text;
	int64_t rows = 0;
	bool rows_span_lines = false;

	if (!text_has_any(text, OPENING_BRACKETS))
		return false;
	ahead.line = "";
	for (struct group group; next_group(&ahead, &group);) {
		if (is_row(&group, least_width)) {
			rows++;
			rows_span_lines |= group.start.number != ahead.number;
		}
	}
	/*
	 * One pair of brackets around many lines holds ordinary pairs or rows, and is not one row. So
	 * "[0 0\n1 0\n1 1]\n" is pairs, but "[[0,1,\n1,0],\n[1,0,\n0,1]]\n" is a matrix.
	 */
	if (rows_span_lines)
		return rows > 1;
	/* The brackets are part of a title in "[0,1,1]\n2 2\n" and "[0,1,1]\nGlider\n.X\nX.\n". */
	return rows > 0 && rows > count_plain_lines(text);
}

static int64_t count_unclosed_brackets(struct text text)
{
	int64_t open = 0;

	text.line = "";
	for (enum token token; (token = next_token(&text)) != END;)
		open += (token == OPEN) - (token == CLOSE);
	return open;
}

/* Reads from just past the row's opening bracket, and enlarges the world to hold the row. */
static bool read_row(struct text text, int64_t row, struct pattern *pattern, struct error *error)
{
	struct point cell = {row, 0};

	for (enum token token; (token = next_token(&text)) != CLOSE; cell.column++)
		if (token == LIVE && !pattern_add_cell(pattern, cell, text.number, error))
			return false;
	pattern->size.rows = greater(pattern->size.rows, row + 1);
	pattern->size.columns = greater(pattern->size.columns, cell.column);
	return true;
}

/*
 * Goes through the innermost pairs of brackets. The rows are those that hold only 0 and 1, and they
 * must follow each other with nothing between. Other brackets may come before or after:
 *
 *     int g[2][3] = {{0,1,0}, {1,1,1}};     [2] and [3] are skipped, with a note
 *     [[0,1,0], [1,2,1]]                    a malformed row
 *     [[0,1,0]] [[1,1,1]]                   a second matrix
 */
bool read_matrix(struct text text, struct pattern *pattern, struct error *error)
{
	enum { BEFORE, INSIDE, AFTER } where = BEFORE; /* the matrix */
	struct text ahead = text;
	struct group group;
	int64_t rows = 0, skipped_line = 0;
	bool previous_was_no_row = false;

	pattern_bound(pattern, EDGE_DEAD, (struct size){LEAST_ROWS, LEAST_COLUMNS});
	for (ahead.line = ""; next_group(&ahead, &group);) {
		const bool adjoins = group.brackets_closed == 0 && !group.stray.line;

		if (where == INSIDE && !adjoins)
			where = AFTER;
		/* "[1]" is a short row in "[[1,1,1],[1]]\n", but no row in "g[1] = [[1,1,1]]\n". */
		const bool row = is_row(&group, where == INSIDE ? 0 : 2);
		const bool second_matrix = row && where == AFTER;
		const bool malformed_row = row ? previous_was_no_row && adjoins : where == INSIDE;

		if (second_matrix || malformed_row)
			return fail(error, group.start.number,
			            "expected one matrix, with only 0 and 1 in its rows");
		if (row) {
			where = INSIDE;
			if (!read_row(group.start, rows++, pattern, error))
				return false;
		}
		if (!row || group.stray.line)
			skipped_line = group.start.number;
		previous_was_no_row = !row;
	}
	if (count_unclosed_brackets(text) > 0)
		return fail(error, ahead.number, "the matrix is cut off");
	if (rows == 1 && group.brackets_closed == 0) /* "[0,1,1,0]", but not "[[1,1,1]]" */
		pattern_note(pattern, 0, "took the flat list for one row");
	if (skipped_line || group.stray.line)
		pattern_note(pattern, skipped_line ? skipped_line : group.stray.number,
		             "skipped the text around the matrix");
	return true;
}
