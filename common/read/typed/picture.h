/* A picture with one row of cells on each line. The rows may differ in length. */
#ifndef PICTURE_H
#define PICTURE_H

#include "read/pattern.h"

bool read_picture_rows(struct text text, struct pattern *pattern, struct error *error);

#endif
