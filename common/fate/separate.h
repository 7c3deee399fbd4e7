/*
 * Splitting a cluster into its objects. An object is a smallest set of cells that runs alone just
 * as it does among the others. So two blocks side by side are two objects, but a beacon is one.
 */
#ifndef SEPARATE_H
#define SEPARATE_H

#include "partition.h"
#include "points.h"
#include "rule/rule.h"

/*
 * The cells must repeat with this period. The partition gets a set of their indices for each
 * object.
 */
void separate_objects(const struct points *cells, const struct rule *rule, int64_t period,
                      struct partition *objects, struct error *error);

#endif
