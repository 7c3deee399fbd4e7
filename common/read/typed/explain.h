/* Finds a better message for a text that could be read neither as pairs nor as a picture. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "read/pattern.h"

/*
 * Rewrites the reader's error, with a hint, if the text is a picture in unusual symbols, or numbers
 * among labels. `as_picture` is whether the reader was the one for pictures.
 */
void explain_failure(struct text text, bool as_picture, struct error *error);

/*
 * labelled.c: numbers among labels, as in "set 2 3" or {"row": 2, "column": 3}. We do not read
 * them.
 */

bool has_labelled_numbers(const char *line);

/*
 * Adds the hint to pull all the numbers out with grep, but only if that gives the cells: the labels
 * must repeat with every second number. Otherwise a size or an offset would become a cell.
 */
void advise_grep(struct text text, struct error *error);

#endif
