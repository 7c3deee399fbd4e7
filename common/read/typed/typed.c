#include "typed.h"

#include "explain.h"
#include "pairs.h"
#include "picture.h"
#include "read/rule_line.h"
#include "row.h"

/*
 * Whether a number made of 0 and 1 is taken for a row. No coordinate is written as 01, and four or
 * more such digits are far more often a row than a coordinate.
 *
 *     "3\n01\n11\n01\n10\n"                a picture below its size
 *     "3\n1000\n1110\n"                    the same
 *     "5\n0\n", "5\n100\n", "10.0\n9.0\n"  one pair each
 */
static bool is_surely_row(const char *line, struct row row)
{
	const bool leading_zero = line[0] == '0' && is_digit(line[1]);

	return leading_zero || (row.used > 3 && !strchr(line, '.'));
}

/*
 * Whether the text is pairs with one number a line. The other possibility is a picture of 0 and 1,
 * with its size above it. "10" may be a row or a number, so such a line decides nothing.
 */
static bool has_one_number_a_line(struct text text)
{
	int64_t numbers = 0, last_two[2] = {0}; /* the lines that can only be numbers */
	int64_t rows = 0, width = 0;            /* and those that could be rows too */
	bool number_below_row = false;

	while (text_next(&text)) {
		const struct row row = row_measure(text.line, LAYOUT_COMPACT, NULL);
		int64_t number;

		if (!is_lone_number(text.line, &number)) {
			/*
			 * A line with a whole pair or a row rules that out, but a comment does not:
			 *
			 *     "2\n3\nX.X\n.X.\n"     a picture below its size
			 *     "5\n5\n3 4\n10\n11\n"  a picture below three headings
			 *     "###\n2\n1\n"          a comment and a pair
			 */
			if (count_pairs(text.line) > 0 || (row_has_cells(row) && !is_comment(text.line)))
				return false;
		} else if (!row.fits) {
			number_below_row = rows > 0;
			last_two[numbers++ % 2] = number;
		} else if (is_surely_row(text.line, row)) {
			return false;
		} else {
			rows++;
			width = greater(width, row.used);
		}
	}
	/* "10\n11\n" is two rows, and ",1\n" is one. */
	if (numbers == 0 || numbers + rows < 2)
		return false;
	/*
	 * The numbers may be a size if either is the height, or the first is the width. Pictures:
	 *
	 *     "2\n100\n101\n"     the first number is the height
	 *     "4\n2\n100\n101\n"  the second is
	 *     "2\n10\n11\n10\n"   the first is the width
	 */
	const bool match_picture = last_two[0] == rows || last_two[1] == rows || last_two[0] == width;
	/* These are pairs: "2\n3\n2\n10\n" has too many numbers, and "2\n3\n1\n1\n" only one column. */
	const bool numbers_are_size = numbers <= 2 && width > 1 && match_picture;

	/* A size never stands below a row, so "10\n2\n" is a pair. */
	return number_below_row || !numbers_are_size;
}

enum vote { VOTE_PAIRS = -1, VOTE_NEITHER = 0, VOTE_PICTURE = 1 };

/* A line of just two numbers is a pair, even "0 1". Empty fields beside them make that unsure. */
static enum vote vote_of(const char *line)
{
	const struct row row = row_measure_alone(line, NULL);
	const int64_t pairs = count_pairs(line);
	const bool has_empty_fields = row.layout == LAYOUT_DELIMITED && row.used > 2;

	if (pairs > 1 && strchr(line, '-')) /* in "0 1 0 -1" that is a minus sign, not a dead cell */
		return VOTE_PAIRS;
	if (pairs != 1 && row_has_cells(row)) /* "0 1 0 0" is a row, not two pairs */
		return VOTE_PICTURE;
	if (has_empty_fields && !row.shows_dead) /* as in ",1,1", where empty fields are dead cells */
		return VOTE_PICTURE;
	if (has_empty_fields && is_digit(*line)) /* "1,,0\n1,,0\n1,1,1\n" is a picture */
		return VOTE_NEITHER;
	return pairs > 0 ? VOTE_PAIRS : VOTE_NEITHER;
}

/*
 * In a tie the last line decides, since sizes and titles stand above the data. "3 3\n***\n" is a
 * picture, and "---\n3 4\n" is a pair.
 */
static bool most_lines_are_rows(struct text text)
{
	enum vote last = VOTE_NEITHER;
	int64_t sum = 0;

	while (text_next(&text)) {
		const enum vote vote = vote_of(text.line);

		sum += vote;
		if (vote != VOTE_NEITHER)
			last = vote;
	}
	return sum > 0 || (sum == 0 && last == VOTE_PICTURE);
}

bool looks_like_picture(struct text text)
{
	if (is_json_pairs(text))
		return false;
	text.indent = find_indent(text, NULL);
	if (is_matrix(text, MATRIX_WIDTH) || has_quoted_rows(text, NULL) ||
	    find_hash_partner(text, NULL).text[0])
		return true;
	return !has_one_number_a_line(text) && most_lines_are_rows(text);
}

/* What follows either reader. If not even one cell was read, the guess itself may be wrong. */
static bool finish_reading(bool success, struct text text, bool as_picture, struct pattern *pattern,
                           struct error *error)
{
	if (success)
		note_unused_rule(text, pattern);
	else if (error->line && pattern->count == 0 && !pattern->options->live)
		explain_failure(text, as_picture, error);
	return success;
}

bool read_pairs(struct text *text, struct pattern *pattern, struct error *error)
{
	pattern->has_default_world = true;
	if (is_json_pairs(*text))
		return read_json_pairs(*text, pattern, error);
	if (!pattern->options->format && !check_not_number_matrix(*text, pattern, error))
		return false;
	return finish_reading(read_pair_lines(*text, pattern, error), *text, false, pattern, error);
}

static bool read_any_picture(struct text text, struct pattern *pattern, struct error *error)
{
	const struct read_options *const options = pattern->options;

	/*
	 * Only with -f picture is "[1,1]" a row. "(1,1)\n##\n##\n" is a title and a block.
	 * --live alone would take the brackets of "[[0,1,0],[0,0,1]]" for dead cells.
	 */
	if (is_matrix(text, options->format ? FORCED_MATRIX_WIDTH : MATRIX_WIDTH)) {
		if (!options->live || strcmp(options->live, "1") == 0)
			return read_matrix(text, pattern, error);
		if (strcmp(options->live, "0") == 0)
			return fail(error, 0, "in a matrix in brackets, only 1 can be live");
	}
	if (has_quoted_rows(text, options->live))
		return read_quoted_rows(text, pattern, error);
	return read_picture_rows(text, pattern, error);
}

bool read_picture(struct text *text, struct pattern *pattern, struct error *error)
{
	pattern->has_default_world = true;
	return finish_reading(read_any_picture(*text, pattern, error), *text, true, pattern, error);
}
