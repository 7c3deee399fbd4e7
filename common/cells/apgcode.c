#include "apgcode.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

enum { LEAST_Y = 4, MOST_Y = LEAST_Y + 35 }; /* the empty columns that y0 and yz stand for */

/* The value of a digit, or -1 if the character is not one. */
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
	const double cells = (double)count, side = (double)greater(box.rows, box.columns);
	const double bands = side / BAND_ROWS + 1;
	const double bands_with_cells = bands < cells ? bands : cells;

	/* A digit and a short gap for each cell, a z for each band, and a yz for each long gap. */
	return 3 * cells + bands + 2 * side / MOST_Y * bands_with_cells + 1;
}

/* The order in which cells are written: by band, and then by column. */
static int compare_in_bands(const void *first, const void *second)
{
	const struct point *const a = first, *const b = second;

	return a->row / BAND_ROWS != b->row / BAND_ROWS ? order(a->row, b->row)
	                                                : order(a->column, b->column);
}

/* Writes a run of empty columns, and returns the end of the text. */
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
	int64_t band = 0, column = 0; /* of the next digit */

	qsort(cells, count, sizeof *cells, compare_in_bands);
	for (size_t i = 0; i < count; column++) {
		int bits = 0;

		for (; band < cells[i].row / BAND_ROWS; band++) {
			*to++ = 'z';
			column = 0;
		}
		to = put_gap(to, cells[i].column - column);
		column = cells[i].column;
		for (; i < count && cells[i].row / BAND_ROWS == band && cells[i].column == column; i++)
			bits |= 1 << (cells[i].row % BAND_ROWS);
		*to++ = digits[bits];
	}
	*to = '\0';
	return (size_t)(to - text);
}
