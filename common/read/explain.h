/* What to say of a file that gave no cells. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "pattern.h"
#include "text.h"

/* After the text failed as pairs or a picture: says what it shows, and the way to read it. */
void explain_failure(struct text text, bool as_picture, struct error *error);

/* Notes a text that has nothing but comments and punctuation. */
void explain_emptiness(struct text text, struct pattern *pattern);

#endif
