#include "apgcode.h"

#include <string.h>

/* The value of a digit, or -1 if the character is not one. */
static int base36(char character)
{
	static const char digits[] = APGCODE_DIGITS;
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

bool apgcode_scan_kind(const char **at, int64_t *number)
{
	const bool known = scan_prefix(at, "xs") || scan_prefix(at, "xp") || scan_prefix(at, "xq");

	return known && is_digit(**at) && scan_integer(at, number) && scan_prefix(at, "_");
}
