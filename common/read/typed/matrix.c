#include "pairs.h"
#include "picture.h"

enum token { END, OPEN, CLOSE, DEAD, LIVE, OTHER };

static enum token next_token(struct scanner *scanner)
{
	while (is_one_of(scanner_peek(scanner), SEPARATORS)) {
		const char *after = scanner->at++;

		if (*after == '"' && scan_mark(&after, "\"\"") && is_end_or_one_of(*after, ",]"))
			return OTHER; /* a blank string, which is a cell for listed_rows.c: ["1", " ", "1"] */
	}
	const char *at = scanner->at;
	bool live;

	if (!*at)
		return END;
	if (is_one_of(*at, BRACKETS))
		return is_one_of(*scanner->at++, OPENING_BRACKETS) ? OPEN : CLOSE;
	scanner->at += strcspn(at, PUNCTUATION);
	if (!scan_bit(&at, &live) || at + (*at == '.') != scanner->at) /* NumPy prints "1." */
		return OTHER;
	return live ? LIVE : DEAD;
}

/* A pair of brackets with no others inside, which may be a row. */
struct group {
	struct scanner start;  /* just past the opening bracket */
	int64_t cells, others; /* the tokens inside */
	bool has_words;        /* a cell is written as true or false */

	/* What lay between the previous group and this one. */
	int64_t opened, closed; /* outer brackets */
	int64_t stray_line;     /* of the last token there that is no bracket; 0 if there is none */
};

/* False at the end of the text. The group then still says what followed the last one. */
static bool next_group(struct scanner *scanner, struct group *group)
{
	*group = (struct group){0};
	for (enum token token; (token = next_token(scanner)) != END;) {
		const bool is_open = group->opened > 0;

		if (token == CLOSE && is_open) {
			group->opened--;
			return true;
		}
		if (token == OPEN) { /* any bracket that was open is an outer one, so start again */
			if (group->cells + group->others > 0)
				group->stray_line = scanner->text.number;
			*group = (struct group){*scanner, .opened = group->opened + 1, group->closed,
			                        group->stray_line};
		} else if (token == CLOSE) {
			group->closed++;
		} else if (!is_open) {
			group->stray_line = scanner->text.number;
		} else if (token == OTHER) {
			group->others++;
		} else {
			group->cells++;
			group->has_words |= is_one_of(scanner->at[-1], "eE");
		}
	}
	return false;
}

/* "[0,1]" may be a pair, but "[true,false]" is a row. */
static bool is_row(const struct group *group, int64_t least_width)
{
	return group->others == 0 && (group->cells >= least_width || group->has_words);
}

/* The lines without an opening bracket that are pairs or rows. A lone "1" is neither. */
static int64_t count_plain_lines(struct text text)
{
	int64_t lines = 0;

	while (text_next_data(&text))
		if (!strpbrk(text.line, OPENING_BRACKETS))
			lines += count_pairs(text.line) > 0 || row_measure_alone(text.line, NULL).used > 1;
	return lines;
}

bool is_matrix(struct text text, const struct reading *reading)
{
	const char *const live = reading->pattern->options->live;
	/* A row needs three numbers to be told from a pair, unless the user says "picture". */
	const int64_t least_width = reading->format == PICTURE && !live ? 2 : 3;
	struct scanner scanner = scanner_start(text);
	int64_t rows = 0;
	bool rows_span_lines = false;

	if (!text_has_any(text, OPENING_BRACKETS) || (live && *live != '1'))
		return false;
	for (struct group group; next_group(&scanner, &group);) {
		if (is_row(&group, least_width)) {
			rows++;
			rows_span_lines |= group.start.text.number != scanner.text.number;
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

/* Reads from just past the row's opening bracket, and enlarges the world to hold the row. */
static bool read_row(struct scanner scanner, int64_t row, struct pattern *pattern,
                     struct error *error)
{
	struct point cell = {row, 0};

	for (enum token token; (token = next_token(&scanner)) != CLOSE; cell.column++)
		if (token == LIVE && !pattern_add_cell(pattern, cell, scanner.text.number, error))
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
bool read_matrix(struct text text, struct reading *reading)
{
	struct pattern *const pattern = reading->pattern;
	struct error *const error = reading->error;
	enum { BEFORE, INSIDE, AFTER } where = BEFORE; /* the matrix */
	struct scanner scanner = scanner_start(text);
	struct group group;
	int64_t rows = 0, skipped_line = 0, depth = 0;
	bool previous_was_no_row = false;

	pattern_bound(pattern, EDGE_DEAD, (struct size){LEAST_ROWS, LEAST_COLUMNS});
	for (; next_group(&scanner, &group); depth += group.opened - group.closed) {
		const bool adjoins = group.closed == 0 && !group.stray_line;

		if (where == INSIDE && !adjoins)
			where = AFTER;
		/* "[1]" is a short row in "[[1,1,1],[1]]\n", but no row in "g[1] = [[1,1,1]]\n". */
		const bool row = is_row(&group, where == INSIDE ? 0 : 2);
		const bool second_matrix = row && where == AFTER;
		const bool malformed_row = row ? previous_was_no_row && adjoins : where == INSIDE;

		if (second_matrix || malformed_row)
			return fail(error, group.start.text.number,
			            "expected one matrix, with only 0 and 1 in its rows");
		if (row) {
			where = INSIDE;
			if (!read_row(group.start, rows++, pattern, error))
				return false;
		}
		if (!row || group.stray_line)
			skipped_line = group.start.text.number;
		previous_was_no_row = !row;
	}
	if (depth + group.opened > group.closed)
		return fail(error, scanner.text.number, "the matrix is cut off");
	if (rows == 1 && group.closed == 0) /* "[0,1,1,0]", but not "[[1,1,1]]" */
		pattern_note(pattern, 0, "took the flat list for one row");
	if (skipped_line || group.stray_line)
		pattern_note(pattern, skipped_line ? skipped_line : group.stray_line,
		             "skipped the text around the matrix");
	return true;
}
