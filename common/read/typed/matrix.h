/*
 * A picture as programs write it, with each row in brackets: [[0,1,0],[0,0,1],[1,1,1]]. Line ends
 * mean nothing here, and code such as "int grid[3][3] =" may stand around the matrix.
 */
#ifndef MATRIX_H
#define MATRIX_H

#include "read/pattern.h"

/* A row in brackets needs three numbers to be told from a pair, unless the user says "picture". */
enum { MATRIX_WIDTH = 3, FORCED_MATRIX_WIDTH = 2 };

/* Whether most of the data is such rows, each with `least_width` cells or with a true or false. */
bool is_matrix(struct text text, int64_t least_width);

bool read_matrix(struct text text, struct pattern *pattern, struct error *error);

#endif
