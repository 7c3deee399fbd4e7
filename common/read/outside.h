/* The error for live cells that do not fit the world, with the options that would make them fit. */
#ifndef OUTSIDE_H
#define OUTSIDE_H

#include "pattern.h"

/*
 * Sets the error and returns false. `live` is the box around all the live cells, and `at_fault` has
 * the first that are outside, or is NULL for a tree. Both are in the world's coordinates.
 */
bool fail_outside(const struct pattern *pattern, struct box live, const struct entry *at_fault,
                  struct error *error);

#endif
