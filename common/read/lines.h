/* The rows of plaintext and Life 1.05. */
#ifndef LINES_H
#define LINES_H

#include "pattern.h"
#include "text.h"

/* Reads the text's line as dots and live cells, with the first at `row` and `column`. */
bool read_dots(const struct text *text, int64_t row, int64_t column, struct pattern *pattern,
               struct error *error);

#endif
