#include "edit.h"

#include "tool/options.h"

#include <stdio.h>

static bool scan_range(const char **at, int64_t *first, int64_t *last, int64_t *step)
{
	if (!scan_signed_count(at, first))
		return false;
	*last = *first;
	*step = 1;
	if (scan_prefix(at, "..") && !scan_signed_count(at, last))
		return false;
	if (scan_prefix(at, "..") && !scan_signed_count(at, step))
		return false;
	return *first != INT64_MIN && *first <= *last && *step > 0;
}

struct ranges option_ranges(const struct options *options, const char *form)
{
	const char *at = options->value;
	struct ranges ranges;
	char wanted[128];

	if (scan_range(&at, &ranges.first.row, &ranges.last.row, &ranges.step.row) &&
	    scan_prefix(&at, ",") &&
	    scan_range(&at, &ranges.first.column, &ranges.last.column, &ranges.step.column) && !*at)
		return ranges;
	snprintf(wanted, sizeof wanted, "%s, each a number or LOW..HIGH or LOW..HIGH..STEP", form);
	option_refuse(options, wanted);
}

/* The distance to `last` may not fit in a signed number. */
static bool advance(int64_t *number, int64_t last, int64_t step)
{
	if ((uint64_t)last - (uint64_t)*number < (uint64_t)step)
		return false;
	*number += step;
	return true;
}

bool ranges_next(const struct ranges *ranges, struct point *point)
{
	if (advance(&point->column, ranges->last.column, ranges->step.column))
		return true;
	point->column = ranges->first.column;
	return advance(&point->row, ranges->last.row, ranges->step.row);
}
