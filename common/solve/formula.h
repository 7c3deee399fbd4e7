/*
 * Clauses for a solver that is yet to be made. They may bring in variables of their own, and a
 * solver must know the number of those from the start.
 */
#ifndef FORMULA_H
#define FORMULA_H

#include "solver.h"

/* Start from {.variables = ...}, the number that are in use already, with the two constants. */
struct formula {
	uint32_t variables;
	literal *literals; /* the clauses, each ended by END_OF_CLAUSE */
	size_t count, capacity;
	bool out_of_memory; /* some are missing */
};

#define END_OF_CLAUSE UINT32_MAX

/* Two literals of the constant KNOWN_LIVE. A clause is met by the first, and ignores the second. */
enum { TRUE_LITERAL = 2 * KNOWN_LIVE + 1, FALSE_LITERAL = 2 * KNOWN_LIVE };

/* A new variable, as the literal that says it is live (true). */
literal formula_variable(struct formula *formula);

/* Adds a literal to the last clause, or ends that. */
void formula_add(struct formula *formula, literal it);

/* Adds a whole clause: at least one of the three must hold. */
void formula_require(struct formula *formula, literal a, literal b, literal c);

void formula_free(struct formula *formula);

#endif
