/* What to say of a file that cannot be read as it stands, and how to get it read. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "pattern.h"
#include "text.h"

/* After the text failed as pairs or a picture: says what it shows, and the way to read it. */
void explain_failure(struct text text, bool as_picture, struct error *error);

/* Notes a text that has nothing but comments and punctuation. */
void explain_emptiness(struct text text, struct pattern *pattern);

/* `live` is where the cells would lie, and `cell` the first that is outside, if it has bits. False.
 */
bool explain_outside(const struct pattern *pattern, struct entry cell, struct box live,
                     struct error *error);

#endif
