/* An object's apgcode, and its usual name. */
#ifndef NAMING_H
#define NAMING_H

#include "separate.h"

/* Room to work in. */
struct namer {
	struct point *cells;
	char *best, *other;
	size_t cell_capacity, best_capacity, other_capacity;
};

/* The code of cells that repeat, valid until the next call. NULL if it is too long, or on a
 * failure. */
const char *name_object(struct namer *namer, struct separator *separator, struct group object,
                        const struct rule *rule, struct motion motion, struct error *error);

/* Under Conway's rule. NULL if the object has none that we know. */
const char *usual_name(const char *code);

void namer_free(struct namer *namer);

#endif
