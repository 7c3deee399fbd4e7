/* Prints life-stat's table, which has a column for each fact and a row for each frame. */
#ifndef STAT_TABLE_H
#define STAT_TABLE_H

#include "facts/facts.h"

/* The first two have a line for each row, with tabs. --long has a line for each value. */
enum layout { LAYOUT_WITH_HEADER, LAYOUT_NO_HEADER, LAYOUT_LONG };

/* The caller sets the first two members, and zeroes the rest. */
struct table {
	enum fact_group last_group; /* it has the columns of this group, and of those before it */
	enum layout layout;
	bool has_rows;
};

/* The first row comes with the header. */
void print_row(struct table *table, const struct facts *facts);

#endif
