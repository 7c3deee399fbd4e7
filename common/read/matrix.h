/* A picture as programs write it: each row in brackets, on one line or many. */
#ifndef MATRIX_H
#define MATRIX_H

#include "pattern.h"
#include "text.h"

/* Whether such rows, of at least `width` numbers or with a true or false, are most of the data. */
bool is_matrix(struct text text, int64_t width);

bool read_matrix(struct text *text, struct pattern *pattern, struct error *error);

#endif
