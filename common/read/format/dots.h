/* A row of plaintext or Life 1.05, such as ..O.O, where a dot is dead, and O, o or * is live. */
#ifndef DOTS_H
#define DOTS_H

#include "read/pattern.h"

#define LIVE_AMONG_DOTS "Oo*"

/* Reads the text's current line, whose first character is the cell at `start`. */
bool read_dots(const struct text *text, struct point start, struct pattern *pattern,
               struct error *error);

#endif
