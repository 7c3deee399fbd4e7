/* The operations of life-edit. Each is one option on the command line. */
#ifndef OPERATION_H
#define OPERATION_H

#include "cells/combine.h"
#include "find.h"
#include "tool/options.h"

/* The rows of the table of options. The first four have the values of enum combination. */
enum kind { OR = COMBINE_OR, AND, XOR, MINUS, FIND, TURN, FLIP, MOVE, AT, KEEP, ERASE, NAME };

struct operation {
	enum kind kind;
	const char *option, *value; /* the option's name, and its value as it was typed */

	unsigned flips;       /* for TURN and FLIP */
	struct point point;   /* for MOVE and AT */
	struct box box;       /* for KEEP and ERASE */
	char name[NAME_SIZE]; /* for NAME */
	struct world other;   /* for OR, AND, XOR and MINUS */
	struct shapes shapes; /* for FIND */
};

/* Fills in an operation that is {0}, from the option just read. A bad value is bad usage. */
void operation_parse(struct operation *operation, const struct options *options);

/* Reads the operation's file, if it has one. */
void operation_load(struct operation *operation, struct error *error);

bool operation_apply(const struct operation *operation, struct world *world, struct error *error);

void operation_free(struct operation *operation);

#endif
