/* The apgcode by which apgsearch and Catagolue know an object, in whatever phase it is found. */
#ifndef CODE_H
#define CODE_H

#include "sandbox.h"

enum { LONGEST_CODE = 1 << 24 };

/* What stands for a code where there is none. */
#define UNKNOWN_CODE "unknown"

/*
 * The code of cells that repeat with this motion, or UNKNOWN_CODE if it could be longer than
 * LONGEST_CODE. The caller frees it. NULL on a failure.
 */
char *canonical_code(struct sandbox *sandbox, const struct cells *cells, struct motion motion);

#endif
