/* The value of --move and --at: two numbers, each of which may be a range A..B or A..B..STEP. */
#ifndef RANGES_H
#define RANGES_H

#include "cells/point.h"
#include "tool/options.h"

/* A rectangular lattice of points. The last need not be one of them: 0..10..4 ends at 8. */
struct ranges {
	struct point first, last, step;
};

/* Bad usage, unless the option just read has two ranges. `form` names them, as in "DOWN,RIGHT". */
struct ranges option_ranges(const struct options *options, const char *form);

/* Moves a point of the lattice to the next one, in reading order. False after the last. */
bool ranges_next(const struct ranges *ranges, struct point *point);

#endif
