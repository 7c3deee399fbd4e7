/* Finds a better message for a text that could be read neither as pairs nor as a picture. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "read/pattern.h"

/*
 * Rewrites the reader's error, with a hint, if the text is a picture in unusual symbols, or numbers
 * among labels. `as_picture` is whether the reader was the one for pictures.
 */
void explain_failure(struct text text, bool as_picture, struct error *error);

#endif
