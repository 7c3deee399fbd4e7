/* Lines that plaintext, Life 1.05 and Life 1.06 have in common. */
#ifndef LINES_H
#define LINES_H

#include "pattern.h"
#include "text.h"

/* Reads the text's line as dots and live cells, with the first at `row` and `column`. */
bool read_dots(const struct text *text, int64_t row, int64_t column, struct pattern *pattern,
               struct error *error);

/* Reads the text's line as a # line: "#R rule" gives the rule, and any other is a comment. */
bool read_hash_line(const struct text *text, struct pattern *pattern, struct error *error);

#endif
