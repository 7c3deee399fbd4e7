#include "matrix.h"

#include "loose.h"
#include "pairs.h"
#include "row.h"

#include <ctype.h>

enum token { END, OPEN, CLOSE, DEAD, LIVE, OTHER };

/* The text's `line` is what is left of the line. */
static enum token next_token(struct text *text)
{
	const char *at;
	bool live;

	while (!*(at = text->line + strspn(text->line, BETWEEN)) || is_comment(at) ||
	       scan_prefix(&at, "//")) {
		text->line = "";
		if (!text_next(text))
			return END;
	}
	text->line = at + 1;
	if (strchr(OPENING CLOSING, *at))
		return strchr(OPENING, *at) ? OPEN : CLOSE;
	if (scan_bit(&at, &live) && strchr(PUNCTUATION, *(at += *at == '.'))) { /* NumPy prints 1. */
		text->line = at;
		return live ? LIVE : DEAD;
	}
	text->line += strcspn(text->line, PUNCTUATION);
	return OTHER;
}

/* A pair of brackets with no others inside. */
struct group {
	struct text start; /* just past the opening one */
	int64_t cells, others;
	bool words;        /* a cell is true or false */
	int64_t closed;    /* brackets between the group before and this one */
	struct text stray; /* the last other thing between them, if its line is set */
};

static bool next_group(struct text *text, struct group *group)
{
	*group = (struct group){0};
	for (enum token token; (token = next_token(text)) != END;) {
		if (token == CLOSE && group->start.line)
			return true;
		if (token == OPEN) {
			if (group->cells + group->others)
				group->stray = *text;
			*group = (struct group){*text, .closed = group->closed, .stray = group->stray};
		} else if (token == CLOSE) {
			group->closed++;
		} else if (!group->start.line) {
			group->stray = *text;
		} else if (token == OTHER) {
			group->others++;
		} else {
			group->cells++;
			group->words = group->words || isalpha((unsigned char)text->line[-1]);
		}
	}
	return false;
}

bool is_matrix(struct text text, int64_t width)
{
	struct text line = text;
	int64_t rows = 0, others = 0;
	bool one_line = true, opens = false;

	for (const char *bracket = OPENING; *bracket && text.next < text.end; bracket++)
		opens = opens || memchr(text.next, *bracket, (size_t)(text.end - text.next));
	text.line = "";
	for (struct group group; opens && next_group(&text, &group);) {
		if (!group.others && (group.cells >= width || group.words)) {
			rows++;
			one_line = one_line && group.start.number == text.number;
		}
	}
	/* Lines of cells or pairs inside one pair of brackets are those. */
	if (rows < 2 && (!rows || !one_line))
		return false;
	while (one_line && text_next(&line))
		others += !strpbrk(line.line, OPENING) && !is_comment(line.line) &&
		          (count_pairs(line.line) > 0 ||
		           row_survey(line.line, row_layout(line.line, NULL), NULL).used > 1);
	return rows > others;
}

/* How many brackets are left open. */
static int64_t depth(struct text text)
{
	int64_t open = 0;

	text.line = "";
	for (enum token token; (token = next_token(&text)) != END;)
		open += (token == OPEN) - (token == CLOSE);
	return open;
}

static bool read_row(struct text text, int64_t row, struct pattern *pattern, struct error *error)
{
	int64_t column = 0;

	for (enum token token; (token = next_token(&text)) != CLOSE; column++)
		if (!pattern_add(pattern, (struct span){row, column, token == LIVE}, text.number, error))
			return false;
	pattern_bound(pattern, EDGE_DEAD, greater(row + 1, LEAST_ROWS),
	              greater(column, pattern->columns));
	return true;
}

/* The rows follow each other with nothing between. A name or a size may stand around them. */
bool read_matrix(struct text *text, struct pattern *pattern, struct error *error)
{
	const struct text whole = *text;
	struct text stray = {.line = NULL};
	struct group group;
	int64_t rows = 0;
	bool spoilt = false, ended = false; /* of the group before */

	pattern_bound(pattern, EDGE_DEAD, LEAST_ROWS, LEAST_COLUMNS);
	for (text->line = ""; next_group(text, &group);) {
		const bool joined = !group.closed && !group.stray.line;
		const bool row =
			!group.others && (group.cells > 1 || group.words || (rows && !ended && joined));

		ended = ended || (rows && !joined);
		if (row ? ended || (spoilt && joined) : rows && !ended)
			return fail(error, group.start.number,
			            "expected one matrix, with only 0 and 1 in its rows");
		if (row && !read_row(group.start, rows++, pattern, error))
			return false;
		if (!row || group.stray.line)
			stray = group.start;
		spoilt = !row;
	}
	if (depth(whole) > 0)
		return fail(error, text->number, "the matrix is cut off");
	if (rows == 1 && !group.closed)
		pattern_note(pattern, 0, "took the flat list for one row");
	if (stray.line || group.stray.line)
		pattern_note(pattern, stray.line ? stray.number : group.stray.number,
		             "skipped the text around the matrix");
	return true;
}
