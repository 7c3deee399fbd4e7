#include "typed.h"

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
			/* A pair or a row rules that out, as in "2\n3\n0,1,0\n". A comment does not. */
			if (count_pairs(text.line) > 0 ||
			    (row_has_cells(row_measure_alone(text.line, NULL)) && !is_comment(text.line)))
				return false;
		} else if (!row.fits) {
			number_below_row = rows > 0;
			last_two[numbers++ % 2] = number;
		} else if (is_surely_row(text.line, (size_t)row.used)) {
			return false;
		} else {
			rows++;
			width = greater(width, row.used);
		}
	}
	/* "10\n11\n" is two rows, and ",1\n" is one. */
	if (numbers == 0 || numbers + rows < 2)
		return false;
	/* A size never stands below a row, so "10\n2\n" is a pair. */
	return number_below_row || !are_sides(last_two, numbers, (struct size){rows, width});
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

bool has_rows(struct text text, enum typed_format format)
{
	if (format != PAIRS_OR_PICTURE)
		return format == PICTURE;
	text.indent = find_indent(text, NULL);
	return find_hash_partner(text, NULL).count ||
	       (!has_one_number_a_line(text) && most_lines_are_rows(text));
}
