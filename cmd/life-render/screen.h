/* The terminal's size, as far as the environment tells it. ISO C has no other way to ask. */
#ifndef SCREEN_H
#define SCREEN_H

#include "base/number.h"

#include <stdlib.h>

/* If the environment does not tell it: */
enum {
	USUAL_LINES = 24, /* the size that --zoom fit and the margins assume */
	USUAL_COLUMNS = 80,
	MOST_LINES = 256, /* the most that an animation draws, in case the terminal is large */
	MOST_COLUMNS = 512,
};

/* The value of the variable LINES or COLUMNS, or `otherwise` if that is not a positive number. */
static inline int64_t screen_size(const char *variable, int64_t otherwise)
{
	const char *text = getenv(variable);
	int64_t size = 0;
	const bool is_number = text && scan_integer(&text, &size) && !*text;

	return is_number && size > 0 ? lesser(size, INT32_MAX) : otherwise;
}

#endif
