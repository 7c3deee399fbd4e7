#include "apgcode.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

enum { LEAST_Y = 4, MOST_Y = LEAST_Y + 35 }; /* columns that a y skips */

static int base36(char character)
{
	const char *const found = character ? strchr(digits, character) : NULL;

	return found ? (int)(found - digits) : -1;
}

int apgcode_next(struct apgcode_cursor *cursor)
{
	for (; cursor->at < cursor->end; cursor->at++) {
		const char code = *cursor->at;

		if (base36(code) < 0 || (code == 'y' && base36(cursor->at[1]) < 0))
			break;
		if (code == 'z') {
			cursor->top += BAND_ROWS;
			cursor->column = 0;
		} else if (code == 'y') {
			cursor->column += LEAST_Y + base36(*++cursor->at);
		} else if (code == 'w' || code == 'x') {
			cursor->column += code == 'w' ? 2 : 3;
		} else {
			cursor->column++;
			return base36(*cursor->at++);
		}
	}
	return -1;
}

double apgcode_size(size_t count, struct box box)
{
	const double side = (double)greater(box.rows, box.columns), bands = side / BAND_ROWS + 1;

	return 3 * (double)count + bands +
	       2 * side / MOST_Y * (bands < (double)count ? bands : (double)count) + 1;
}

static int compare_in_bands(const void *first, const void *second)
{
	const struct point *const a = first, *const b = second;

	return a->row / BAND_ROWS != b->row / BAND_ROWS ? order(a->row, b->row)
	                                                : order(a->column, b->column);
}

static char *put_gap(char *to, int64_t gap)
{
	for (; gap >= LEAST_Y; gap -= lesser(gap, MOST_Y)) {
		*to++ = 'y';
		*to++ = digits[lesser(gap, MOST_Y) - LEAST_Y];
	}
	if (gap > 0)
		*to++ = "0wx"[gap - 1];
	return to;
}

size_t apgcode_write(struct point *cells, size_t count, char *text)
{
	char *to = text;
	int64_t band = 0, column = 0;

	qsort(cells, count, sizeof *cells, compare_in_bands);
	for (size_t i = 0; i < count; column++) {
		int bits = 0;

		for (; band < cells[i].row / BAND_ROWS; band++, column = 0)
			*to++ = 'z';
		to = put_gap(to, cells[i].column - column);
		for (column = cells[i].column;
		     i < count && cells[i].row / BAND_ROWS == band && cells[i].column == column; i++)
			bits |= 1 << cells[i].row % BAND_ROWS;
		*to++ = digits[bits];
	}
	*to = '\0';
	return (size_t)(to - text);
}
