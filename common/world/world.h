/*
 * One generation of one pattern: all that a frame says. {0} is ready to be filled.
 * How the cells are held is known only in this folder, and to the engines, which convert in bulk.
 */
#ifndef WORLD_H
#define WORLD_H

#include "cells.h"
#include "grid.h"
#include "limit.h"
#include "name.h"

enum { DEFAULT_ROWS = 20, DEFAULT_COLUMNS = 40 };

enum edge { EDGE_DEAD, EDGE_WRAP, EDGE_NONE };

/* Indexed by enum edge, and ended by NULL. */
extern const char *const edge_names[];

struct world {
	int64_t generation;
	struct rule rule;
	enum edge edge;
	char name[NAME_SIZE]; /* as a frame spells it; empty if there is none */

	struct grid grid;   /* the cells of a bounded world */
	struct cells cells; /* the cells on the plane, in canonical form */
};

/* Kills every cell, and sets the edge and, if bounded, the size. The rule must be set already. */
bool world_reset(struct world *world, enum edge edge, int64_t rows, int64_t columns,
                 struct error *error);

/* Adds cells, which must lie in the world. Unless they come in reading order, sort afterwards. */
bool world_add(struct world *world, struct span span, struct error *error);
void world_sort(struct world *world);

/* Where cells can be: all of a bounded world, or EVERYWHERE. */
struct box world_room(const struct world *world);

/* The least box around the live cells. */
struct box world_box(const struct world *world);

int64_t world_population(const struct world *world);

/* Whether the cells of `a`, moved by so much, are those of `b`. Bounded worlds cannot be moved. */
bool world_equal(const struct world *a, int64_t down, int64_t right, const struct world *b);

void world_free(struct world *world);

#endif
