#include "apgcode.h"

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
	const double bands = side / (double)BAND_ROWS + 1;
	const double bands_with_cells = bands < cells ? bands : cells;

	/* A digit and a short gap for each cell, a z for each band, and a yz for each long gap. */
	return 3 * cells + bands + 2 * side / (double)MOST_Y * bands_with_cells + 1;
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

/* Merges the rows of a band from left to right. Row i has the cells from next[i] up to end[i]. */
static char *put_band(char *to, const struct point *next[BAND_ROWS],
                      const struct point *const end[BAND_ROWS])
{
	for (int64_t written = 0;;) {
		int64_t column = INT64_MAX;
		int bits = 0;

		for (int row = 0; row < BAND_ROWS; row++)
			if (next[row] < end[row])
				column = lesser(column, next[row]->column);
		if (column == INT64_MAX)
			return to;
		for (int row = 0; row < BAND_ROWS; row++) {
			const bool alive = next[row] < end[row] && next[row]->column == column;

			bits |= alive << row;
			next[row] += alive;
		}
		to = put_gap(to, column - written);
		*to++ = digits[bits];
		written = column + 1;
	}
}

size_t apgcode_write(const struct point *cells, size_t count, char *text)
{
	const struct point *const last = cells + count;
	char *to = text;

	for (int64_t band = 0; cells < last;) {
		const struct point *next[BAND_ROWS], *end[BAND_ROWS];
		const int64_t passed = cells->row / BAND_ROWS - band;

		memset(to, 'z', (size_t)passed);
		to += passed;
		band += passed;
		for (int row = 0; row < BAND_ROWS; row++) {
			next[row] = cells;
			while (cells < last && cells->row == band * BAND_ROWS + row)
				cells++;
			end[row] = cells;
		}
		to = put_band(to, next, end);
	}
	*to = '\0';
	return (size_t)(to - text);
}
