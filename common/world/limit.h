/* What no frame may exceed. Each limit is refused by name; `line` is for the message. */
#ifndef LIMIT_H
#define LIMIT_H

#include "cells/box.h"
#include "rule/rule.h"

#define MAX_AREA       (INT64_C(1) << 32) /* cells in a bounded world */
#define MAX_POPULATION INT64_C(100000000) /* live cells in a list */
#define MAX_COORDINATE (INT64_C(1) << 60)
#define MAX_BOX_SIDE   (INT64_C(1) << 62)

bool check_size(int64_t rows, int64_t columns, int64_t line, struct error *error);
bool check_place(int64_t row, int64_t column, int64_t line, struct error *error);
bool fail_place(int64_t line, struct error *error);
bool check_box(struct box box, int64_t line, struct error *error);
bool check_population(int64_t population, int64_t line, struct error *error);
bool check_generation(int64_t generation, int64_t line, struct error *error);
bool check_plane_rule(struct rule rule, int64_t line, struct error *error);

/* Refuses to count past the last generation that a frame can hold. */
bool check_advance(int64_t from, int64_t generations, struct error *error);

#endif
