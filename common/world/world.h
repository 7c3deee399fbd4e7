/* One generation of one pattern: all that a frame says. {0} is ready to be filled. */
#ifndef WORLD_H
#define WORLD_H

#include "cells.h"
#include "grid.h"
#include "rule.h"

#define MAX_AREA       (INT64_C(1) << 32) /* cells in a bounded world */
#define MAX_POPULATION INT64_C(100000000) /* live cells on the plane */
#define MAX_COORDINATE (INT64_C(1) << 60)

enum { MAX_NAME = 1024, DEFAULT_ROWS = 20, DEFAULT_COLUMNS = 40 };

enum edge { EDGE_DEAD, EDGE_WRAP, EDGE_NONE };

/* Indexed by enum edge, and ended by NULL. */
extern const char *const edge_names[];

struct world {
	int64_t generation;
	struct rule rule;
	enum edge edge;
	struct grid grid;            /* the cells of a bounded world */
	struct cells cells;          /* the cells on the plane, in canonical form */
	char name[3 * MAX_NAME + 1]; /* as a frame spells it; empty if there is none */
};

/* A place in the walk over a world's live cells. Start from {0}. */
struct walk {
	struct span span;
	size_t next;
};

/* Moves walk->span to the next live cells in reading order. False after the last. */
bool world_walk(const struct world *world, struct walk *walk);

/* Kills every cell, and sets the edge and, if bounded, the size. The rule must be set already. */
bool world_reset(struct world *world, enum edge edge, int64_t rows, int64_t columns,
                 struct error *error);

/* Adds cells, which must lie in the world. On the plane, add in reading order or sort after. */
bool world_add(struct world *world, struct span span, struct error *error);

bool world_set_name(struct world *world, const char *name, struct error *error);
int64_t world_population(const struct world *world);

/* The least box around the live cells. */
struct box world_box(const struct world *world);

void world_free(struct world *world);

/* Each limit is refused by name. `line` is for the message. */
bool check_size(int64_t rows, int64_t columns, int64_t line, struct error *error);
bool check_place(int64_t row, int64_t column, int64_t line, struct error *error);
bool check_box(struct box box, int64_t line, struct error *error);
bool check_population(int64_t population, int64_t line, struct error *error);
bool check_generation(int64_t generation, int64_t line, struct error *error);
bool check_rule(struct rule rule, enum edge edge, int64_t line, struct error *error);

#endif
