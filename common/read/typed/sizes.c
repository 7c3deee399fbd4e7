/* Whether a line gives a size. For a size that is the first of several pairs, see pairs.c. */
#include "typed.h"

#include <inttypes.h>

#define SIZE_SIGNS "x|:/\xc3\x97" /* the last is the multiplication sign */

/*
 * A size starts with a digit, and has a digit that is not 0. No line of these files is a size:
 *
 *     "010\n111\n2 cells\n"  ends in a remark
 *     "x,,x\nx,x,\n,,1\n"    ends in a malformed row
 *     "00\n0220\n" --live 2  starts with a dead row
 */
bool may_be_size(const char *line)
{
	return is_digit(*skip_blanks(line)) && consists_of(line, DIGITS SIZE_SIGNS ",;" BLANKS) &&
	       strpbrk(line, "123456789");
}

/*
 * Even "1 0" is taken for a size, unless the user said that this is a picture.
 *
 *     "1,1\n0,1,0\n1,0,1\n"      a size and two rows
 *     ",1,1\n,1,1\n"             two rows, as they have a third field
 *     "1 1\n0 1\n" --live 1      two rows, as in "0 00\n000\n" with --live 0
 *     "10 10\n.X.\n" -f picture  a size and a row, as 10 is no cell
 */
bool is_size_pair(const char *line, struct row row, const struct picture_style *style)
{
	const bool has_more_fields = row.layout == LAYOUT_DELIMITED && row.width > 2;

	if (has_more_fields || (row.live && *skip_blanks(line) == '0' && !row.shows_dead) ||
	    count_pairs(line) != 1)
		return false;
	return !style->forced || (!row_measure(line, LAYOUT_DELIMITED, NULL).fits &&
	                          !row_measure(line, LAYOUT_SPACED, NULL).fits);
}

/*
 * Above rows of 0 and 1, a line such as "10" is the length of a side if it is too short to be a
 * row, and matches the picture. style->rows has counted it, and perhaps the other side too. So the
 * first line is a side in "10\n0100000000\n", and so is a "10" above ten rows of three cells. It is
 * a row in "1\n11\n", "10\n110\n", "010\n0100000000\n" and "10.1\n0100000000\n".
 */
static bool is_side(const char *line, struct row row, const struct picture_style *style)
{
	const bool is_short = row.used > 1 && row.used < style->width;
	int64_t side;

	if (*line != '1' || !is_short || !scan_integer(&line, &side) || !is_blank(line))
		return false;
	return side == style->width || side == style->rows - 1 || side == style->rows - 2;
}

/*
 * With --live any line fits. Numbers are then a size if they have the wrong width and no live cell,
 * as in "3\nab\nba\n" with --live a, but not in "22\n21\n" or "1\n21\n" with --live 1. They are
 * also a size if they have a 0 and a separator, as "10|400" has, which would be two kinds of dead
 * cell.
 */
bool is_picture_size(const char *line, struct row row, const struct picture_style *style)
{
	if (is_size_pair(line, row, style) || is_side(line, row, style))
		return true;
	if (!style->live_option || style->rows == 0 || !may_be_size(line))
		return false;
	const bool has_sign = row.layout == LAYOUT_COMPACT && strpbrk(line, SIZE_SIGNS);

	return (!row.live && row.width != style->width) ||
	       (has_sign && *line != '0' && strchr(line, '0'));
}

/*
 * Either number may be the height, and the first may be the width. So these are pictures:
 * "2\n100\n101\n", "4\n2\n100\n101\n" and "2\n10\n11\n10\n". These are pairs: "2\n3\n2\n10\n",
 * which has too many numbers, and "2\n3\n1\n1\n", which would have only one column.
 */
bool are_sides(const int64_t numbers[2], int64_t count, struct size rows)
{
	return count <= 2 && rows.columns > 1 &&
	       (numbers[0] == rows.rows || numbers[1] == rows.rows || numbers[0] == rows.columns);
}

void note_extra_rows(const struct data_lines *data, struct size size, struct pattern *pattern)
{
	int64_t sides[2], count = 0;
	struct text text = data->above.first;

	for (bool more = data->above.count; more && text.number <= data->start.number;
	     more = text_next(&text))
		for (const char *at = text.line;
		     may_be_size(text.line) && count < 2 && (at = strpbrk(at, DIGITS));)
			scan_integer(&at, &sides[count++]);
	if (count < 2 || (sides[0] != size.columns && sides[1] != size.columns))
		return;
	const int64_t rows = sides[1] == size.columns ? sides[0] : sides[1];

	if (rows < size.rows)
		pattern_note(pattern, 0,
		             "took all %" PRId64 " rows, though the size above them says %" PRId64,
		             size.rows, rows);
}
