/* The terminal's size, as far as the environment tells it. ISO C has no other way to ask. */
#ifndef SCREEN_H
#define SCREEN_H

#include "base/number.h"

#include <stdlib.h>

enum { USUAL_LINES = 24, USUAL_COLUMNS = 80 };

/* The value of LINES or COLUMNS, or else `otherwise`. */
static inline int64_t screen_size(const char *variable, int64_t otherwise)
{
	const char *text = getenv(variable);
	int64_t size;

	return text && scan_integer(&text, &size) && !*text && size > 0 ? lesser(size, INT32_MAX)
	                                                                : otherwise;
}

#endif
