/*
 * An apgcode, such as xq4_153 for the glider, is the name that apgsearch and Catagolue give to an
 * object. This file reads one, and fate/code.c writes them. The part after the underscore holds the
 * cells.
 *
 * The pattern is cut into bands five rows high, and z goes between two bands. Each column of a band
 * is one digit in base 32 (0-9, a-v), with the top cell as its lowest bit:
 *
 *     X X X     1
 *     . . X     2
 *     . X .     4
 *     1 5 3
 *
 * Runs of empty columns are shortened: w is two, x is three, and y0 to yz are 4 to 39.
 */
#ifndef APGCODE_H
#define APGCODE_H

#include "box.h"

#include <stddef.h>

#define APGCODE_DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"

enum { BAND_ROWS = 5 };
enum { LEAST_Y = 4, MOST_Y = LEAST_Y + 35 }; /* the empty columns that y0 and yz stand for */

/* A place in a code that is being read. Set `at` and `end` to the text, and the rest to 0. */
struct apgcode_cursor {
	const char *at, *end;
	int64_t top, column; /* where the next column of cells lies */
};

/* Reads the next column and returns its five bits; or -1 at the end or at an invalid character. */
int apgcode_next(struct apgcode_cursor *cursor);

/* Scans the part before the cells, such as xq4_, and gives the population or the period in it. */
bool apgcode_scan_kind(const char **at, int64_t *number);

#endif
