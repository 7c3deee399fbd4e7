/* HashLife's memory budget. It is kept by forgetting what can be worked out again. */
#ifndef COLLECT_H
#define COLLECT_H

#include "hashlife.h"

/*
 * If the budget is spent, drops the squares that neither the root nor a job needs, and gives the
 * others new numbers. The job at `level` has only just begun. False if the budget is too small.
 */
bool keep_within_budget(struct hashlife *life, int level);

#endif
