/*
 * The operations of life-edit. Each is one option on the command line.
 *
 * An operation has one or more variants: the places of --at 0..9,0..9, the eight flips of
 * --orientations, or the frames in the file of --or. Each variant gives at most one result. A
 * variant is stored as a point. For --move and --at that is the shift or the place. The other
 * operations use only its `column`, as an index. main.c runs through the `variants`.
 */
#ifndef OPERATION_H
#define OPERATION_H

#include "cells/combine.h"
#include "cells/flip.h"
#include "find.h"
#include "ranges.h"

/*
 * The rows of the table of options. The first four have the values of enum combination, and those
 * up to FIND take a file.
 */
enum kind {
	OR = COMBINE_OR,
	AND,
	XOR,
	MINUS,
	BESIDE,
	FIND,
	TURN,
	FLIP,
	ORIENT,
	MOVE,
	AT,
	KEEP,
	ERASE,
	NAME,
};

/* An array of worlds that grows. {0} is empty. */
struct worlds {
	struct world *at;
	size_t count, capacity;
};

struct operation {
	enum kind kind;
	const char *value; /* as it was typed */
	struct ranges variants;
	struct world result; /* room for main.c to apply a variant in */

	unsigned flips;           /* for TURN and FLIP */
	struct box box;           /* for KEEP and ERASE */
	char name[NAME_SIZE];     /* for NAME */
	struct worlds others;     /* for OR to BESIDE: the file's frames */
	struct worlds vicinities; /* for BESIDE: one for each of those */
	struct worlds given;      /* for ORIENT: the results so far, for the present frame */
	struct shapes shapes;     /* for FIND */
};

/* Fills in an operation that is {0}, from the option just read. A bad value is bad usage. */
void operation_parse(struct operation *operation, const struct options *options);

/* Reads the operation's file, if it has one. */
void operation_load(struct operation *operation, struct error *error);

/*
 * Turns the world into one variant's result. For each frame, apply the variants in order. False if
 * this one gives no result, or with the error set.
 */
bool operation_apply(struct operation *operation, struct point variant, struct world *world,
                     struct error *error);

void operation_free(struct operation *operation);

/* beside.c */

/* A pattern's vicinity is all the places on the plane where a cell would touch it. */
bool find_vicinity(struct world *vicinity, const struct world *pattern, struct error *error);

#endif
