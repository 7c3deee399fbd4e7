/* The columns of life-stat's table. None of the functions for a frame's line ends it. */
#ifndef COLUMNS_H
#define COLUMNS_H

#include "facts.h"

/* Each has the columns of the one before, and more. */
enum columns { COLUMNS_BASIC, COLUMNS_FATE, COLUMNS_IDENTIFY };

void print_header(enum columns columns);

void print_basic_columns(const char *name, int64_t generation, struct measure measure);
void print_fate_columns(struct fate fate, enum columns columns);

/* The facts are used only if the fate is periodic. */
void print_fact_columns(const struct fate *fate, const struct facts *facts);

#endif
