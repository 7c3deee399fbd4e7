/* Numbers among labels, as in "set 2 3" or {"row": 2, "column": 3}. We do not read them. */
#ifndef LABELLED_H
#define LABELLED_H

#include "read/pattern.h"

bool has_labelled_numbers(const char *line);

/*
 * Adds the hint to pull all the numbers out with grep, but only if that gives the cells: the labels
 * must repeat with every second number. Otherwise a size or an offset would become a cell.
 */
void advise_grep(struct text text, struct error *error);

#endif
