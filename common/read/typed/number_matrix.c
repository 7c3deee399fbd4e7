/*
 * A matrix of two or three numbers other than just 0 and 1, such as a black-and-white image, is no
 * picture that we can read. But it would pass for several pairs a line:
 *
 *     255 255 255 255
 *     255   0   0 255
 *     255   0   0 255
 */
#include "pairs.h"

#include <inttypes.h>

enum {
	MAX_VALUES = 3,   /* different numbers in such a matrix */
	MAX_HEADINGS = 3, /* short lines of numbers above it: a width, a height and a greatest grey */
	LEAST_WIDTH = 3,
};

struct number_matrix {
	int64_t values[MAX_VALUES];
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

/* False if the row has too many different values. */
static bool add_row(struct number_matrix *matrix, const char *at)
{
	int previous = 0;

	for (int64_t column = 0, value; scan_field(&at, &value); column++) {
		const int index = index_of(matrix, value);

		if (index < 0)
			return false;
		if (column % 2 == 1) {
			matrix->repeats_pair |= matrix->has_pair[previous][index];
			matrix->has_pair[previous][index] = true;
		}
		previous = index;
	}
	matrix->rows++;
	return true;
}

/*
 * Rows of even width could be pairs, as "0 1 1 2\n2 0 2 1" is. A list seldom has a pair twice, so
 * "2 4\n2,2,2,2\n2,0,0,2\n" is a matrix below its size. These are pairs all the same:
 *
 *     "1 2 2 1 1 2\n"                           there is just one row
 *     "1 2 2 1 1 2\n2 2 1 1\n"                  the rows differ in width
 *     "1 2 3 4\n1 2 3 3\n"                      they have too many values
 *     "1 2\n1 1\n3 2\n3 2\n3 2\n"               they are too narrow
 *     "1 1\n1 2\n1 3\n1 4\n2 2 2 3\n2 3 3 3\n"  too many short lines come first
 */
static bool find_matrix(struct text text, struct number_matrix *matrix)
{
	int headings = 0;

	while (text_next_data(&text)) {
		const int64_t width = count_numbers(text.line);

		if (width <= 0)
			continue;
		if (matrix->rows == 0 && width < LEAST_WIDTH && headings++ < MAX_HEADINGS)
			continue;
		if (matrix->rows == 0)
			matrix->width = width;
		if (width < LEAST_WIDTH || width != matrix->width || !add_row(matrix, text.line))
			return false;
	}
	return matrix->rows > 1 && (matrix->width % 2 == 1 || matrix->repeats_pair);
}

bool check_not_number_matrix(struct text text, struct pattern *pattern, struct error *error)
{
	struct number_matrix matrix = {0};

	if (!find_matrix(text, &matrix))
		return true;
	int64_t least = matrix.values[0], greatest = least;

	for (int i = 1; i < matrix.value_count; i++) {
		least = lesser(least, matrix.values[i]);
		greatest = greater(greatest, matrix.values[i]);
	}
	if (least >= 0 && greatest <= 1)
		return true;
	/* 0, 1 and 2 are also the usual coordinates of a small pattern: "1,2 2,0\n0,0 1,2\n". */
	if (matrix.value_count == 3 && least == 0 && greatest == 2 && matrix.width % 2 == 0) {
		pattern_caution(pattern, 0, "took the numbers for pairs, but they may be a matrix");
		return true;
	}
	fail(error, 0, "this looks like a matrix with %" PRId64 " in it, but cells must be 0 and 1",
	     greatest > 1 ? greatest : least);
	/* --live names one digit: it reads "0,9,0\n9,0,9\n", but not "0,10,0\n10,0,10\n". */
	const bool is_0_and_digit = matrix.value_count == 2 && least == 0 && greatest <= 9;

	if (is_0_and_digit && !text_has_any(text, OPENING_BRACKETS)) /* it would take those for cells */
		advise(error, "--live %" PRId64, greatest);
	return false;
}
