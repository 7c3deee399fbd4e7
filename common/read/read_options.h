/* What the user says about a file. It overrides what the file says. {0} says nothing. */
#ifndef READ_OPTIONS_H
#define READ_OPTIONS_H

#include "world/world.h"

struct read_options {
	/* How to read the text. */
	const struct format *format; /* NULL to tell it from the content */
	int64_t skip;                /* leading lines to drop */
	const char *live;            /* a picture's live character, or NULL */
	int base;                    /* the number that pairs count from */
	bool xy;                     /* pairs give the column first */

	/* What world to make. Each of the four values counts only if its has_ flag is set. */
	bool has_rule, has_edge, has_size, has_corner;
	struct rule rule;
	enum edge edge;
	struct size size;
	struct point corner; /* where the top left of the live cells' box goes */
	bool crop;           /* drop cells outside the world, which are otherwise an error */
	bool tree, list;     /* the form that a world on the plane must have */
};

#endif
