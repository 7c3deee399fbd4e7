/*
 * HashLife's garbage collector. Left alone, HashLife would keep every square that it has ever seen.
 * All but a few of them can be computed again, so forgetting them costs only time.
 */
#ifndef COLLECT_H
#define COLLECT_H

#include "hashlife.h"

/*
 * If the memory budget is used up, frees the squares that neither the root nor an unfinished batch
 * needs, and renumbers the others. `batch` is the innermost one. False if the budget is too small.
 */
bool keep_within_budget(struct hashlife *life, struct batch *batch);

#endif
