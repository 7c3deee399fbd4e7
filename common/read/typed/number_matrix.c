/*
 * A matrix of other numbers than 0 and 1, such as an image, is no picture that we can read. But if
 * its width is even, it would pass for several pairs a line:
 *
 *     255 255 255 255
 *     255   0   0 255
 *
 * A list seldom has a pair twice. So that is refused, and with more different numbers gets a note.
 */
#include "typed.h"

#include <inttypes.h>

enum {
	FEW_VALUES = 3,
	MAX_VALUES = 16,  /* the different numbers among which we look for a pair that repeats */
	MAX_HEADINGS = 3, /* short lines of numbers above it: a width, a height and a greatest grey */
	LEAST_WIDTH = 3,
	ENOUGH_ROWS = 100, /* to judge a large file by */
};

struct number_matrix {
	int64_t values[MAX_VALUES], least, greatest;
	int value_count;
	int64_t rows, width;
	bool has_pair[MAX_VALUES][MAX_VALUES]; /* by the indexes of its values */
	bool repeats_pair;
};

/* The value's index, after adding it if it is new. -1 if there is no room for it. */
static int index_of(struct number_matrix *matrix, int64_t value)
{
	for (int i = 0; i < matrix->value_count; i++)
		if (matrix->values[i] == value)
			return i;
	if (matrix->value_count == MAX_VALUES)
		return -1;
	matrix->values[matrix->value_count] = value;
	return matrix->value_count++;
}

static void add_row(struct number_matrix *matrix, const char *at)
{
	int previous = 0;

	for (int64_t column = 0, value; scan_field(&at, &value); column++) {
		const int index = index_of(matrix, value);

		if (column % 2 == 1 && previous >= 0 && index >= 0) {
			matrix->repeats_pair |= matrix->has_pair[previous][index];
			matrix->has_pair[previous][index] = true;
		}
		previous = index;
		matrix->least = lesser(matrix->least, value);
		matrix->greatest = greater(matrix->greatest, value);
	}
	matrix->rows++;
}

/* Whether the first two numbers are set apart as a pair, as in "1,2 3,4" and "(1 2) (3 4)". */
static bool shows_pair(const char *at)
{
	const char *const after_first = scan_field(&at, &(int64_t){0}) ? at : "";

	return scan_field(&at, &(int64_t){0}) && *at != *after_first;
}

/*
 * Whether the numbers make a rectangle, perhaps below its size, as in "2 4\n2,2,2,2\n2,0,0,2\n".
 * They do not in these:
 *
 *     "1 2 2 1 1 2\n"                           there is just one row
 *     "1 2 2 1 1 2\n2 2 1 1\n"                  the rows differ in width
 *     "1 1\n1 2\n1 3\n1 4\n2 2 2 3\n2 3 3 3\n"  too many short lines come first
 */
static bool find_matrix(struct text text, struct number_matrix *matrix)
{
	int headings = 0;

	while (matrix->rows < ENOUGH_ROWS && text_next_data(&text)) {
		const int64_t width = count_numbers(text.line);

		if (width <= 0)
			continue;
		if (matrix->rows == 0 && width < LEAST_WIDTH && headings++ < MAX_HEADINGS)
			continue;
		if (matrix->rows == 0)
			matrix->width = width;
		if (width < LEAST_WIDTH || width != matrix->width || shows_pair(text.line))
			return false;
		add_row(matrix, text.line);
	}
	return matrix->rows > 1;
}

bool check_not_number_matrix(struct text text, struct reading *reading)
{
	struct number_matrix matrix = {.least = INT64_MAX, .greatest = INT64_MIN};

	if (reading->format == PAIRS || !find_matrix(text, &matrix))
		return true;
	const bool is_odd = matrix.width % 2 == 1, has_few_values = matrix.value_count <= FEW_VALUES;
	/* 0, 1 and 2 are also the usual coordinates of a small pattern: "1 2 2 0\n0 0 1 2\n". */
	const bool is_0_to_2 = matrix.value_count == 3 && matrix.least == 0 && matrix.greatest == 2;

	if (matrix.least >= 0 && matrix.greatest <= 1)
		return true;
	/* --live names one character: it reads "0,9,0\n9,0,9\n", but not "0,10,0\n10,0,10\n". */
	add_symbol(&reading->symbols, (char[]){(char)('0' + matrix.greatest % 10), '\0'});
	if (is_odd || (matrix.repeats_pair && has_few_values && !is_0_to_2)) {
		reading->doubt.message = reading->error;
		return fail(reading->error, 0,
		            "this looks like a matrix with %" PRId64 " in it, but cells must be 0 and 1",
		            matrix.greatest > 1 ? matrix.greatest : matrix.least);
	}
	reading->pattern->may_not_be_pairs = matrix.repeats_pair || matrix.rows > 2;
	if (matrix.value_count == 2 && matrix.least == 0) /* as in "0 9 0 0\n9 9 9 0\n" */
		reading->doubt.message = pattern_note(reading->pattern, 0, MAY_BE_MATRIX);
	else if (matrix.repeats_pair && !has_few_values)
		pattern_note(reading->pattern, 0, MAY_BE_MATRIX);
	else if (reading->pattern->may_not_be_pairs)
		pattern_caution(reading->pattern, 0, MAY_BE_MATRIX);
	return true;
}
