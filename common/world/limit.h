/*
 * The limits on a world. Each check_ function is true if its value is within the limit. Otherwise
 * it sets an error that names the limit, and the line of the input if `line` is not 0.
 */
#ifndef LIMIT_H
#define LIMIT_H

#include "cells/box.h"
#include "rule/rule.h"

/* The cells in a bounded world. That is a grid of 512 MiB. */
#define MAX_AREA (INT64_C(1) << 32)

/* The live cells in a list. A larger pattern must be a tree. */
#define MAX_POPULATION INT64_C(100000000)

/* A row or column, on either side of 0. Sums of a few coordinates still fit in 64 bits. */
#define MAX_COORDINATE (INT64_C(1) << 60)

/* The side of a rectangle that a user gives. It is enough to reach across the whole plane. */
#define MAX_BOX_SIDE (INT64_C(1) << 62)

bool check_size(int64_t rows, int64_t columns, int64_t line, struct error *error);
bool check_population(int64_t population, int64_t line, struct error *error);
bool check_generation(int64_t generation, int64_t line, struct error *error);

/*
 * These check the coordinates of a cell, or of all cells in a box. fail_coordinates sets their
 * error.
 */
bool check_box(struct box box, int64_t line, struct error *error);
bool fail_coordinates(int64_t line, struct error *error);

static inline bool check_coordinates(int64_t row, int64_t column, int64_t line, struct error *error)
{
	return (lesser(row, column) >= -MAX_COORDINATE && greater(row, column) <= MAX_COORDINATE) ||
	       fail_coordinates(line, error);
}

/* Refuses a B0 rule, in which a cell is born with no neighbours: it would fill the whole plane. */
bool check_plane_rule(struct rule rule, int64_t line, struct error *error);

/* Refuses to go on so many generations that the number would not fit in 64 bits. */
bool check_advance(int64_t from, int64_t generations, struct error *error);

#endif
