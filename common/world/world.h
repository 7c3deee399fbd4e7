/*
 * One generation of one pattern: all that a frame says. {0} is ready to be filled.
 * How the cells are held is known only in this folder, and to the engines, which convert in bulk.
 */
#ifndef WORLD_H
#define WORLD_H

#include "cells/cells.h"
#include "grid.h"
#include "limit.h"
#include "name.h"
#include "tree/measure.h"
#include "tree/nodes.h"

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
	struct cells cells; /* those of a list on the plane, in canonical form */
	bool is_tree;       /* or else, with their measure: */
	struct tree tree;
	struct measure measure;
};

/* Makes an empty grid of this size, or list. The rule must be set already. */
bool world_reset(struct world *world, enum edge edge, int64_t rows, int64_t columns,
                 struct error *error);

/* Adds cells to a grid or list, in which they must lie. Unless they come in reading order, sort
 * afterwards. */
bool world_add(struct world *world, struct span span, struct error *error);
void world_sort(struct world *world);

/* Where cells can be: all of a bounded world, or EVERYWHERE. */
struct box world_bounds(const struct world *world);

/* The least box around the live cells. */
struct box world_box(const struct world *world);

/* All of a bounded world, or the live cells' box on the plane. */
struct box world_extent(const struct world *world);

struct count world_count(const struct world *world);

/* The same, or INT64_MAX if that is less. */
int64_t world_population(const struct world *world);

/* The exact population and the box together. */
static inline struct measure world_measure(const struct world *world)
{
	return (struct measure){world_count(world), .box = world_box(world)};
}

/* Whether the world is a list with more cells than this. */
bool world_is_long_list(const struct world *world, int64_t cells);

/* Whether the cells of `a`, moved by so much, are those of `b`. For two lists, or two grids
 * unmoved. */
bool world_equal(const struct world *a, int64_t down, int64_t right, const struct world *b);

static inline bool world_is_tree(const struct world *world)
{
	return world->is_tree;
}

/* These change the form of a world on the plane. A list has a limit on its cells. */
bool world_to_tree(struct world *world, struct error *error);
bool world_to_list(struct world *world, struct error *error);

/* Makes a list of any world's cells. */
bool world_copy_to_plane(struct world *to, const struct world *from, struct error *error);

/* Makes an empty tree on the plane, to be filled and then sealed: trimmed, measured and checked. */
struct tree *world_start_tree(struct world *world);
bool world_finish_tree(struct world *world, struct error *error);

/* All of that, for a copy of this tree. */
bool world_copy_tree(struct world *world, const struct tree *tree, struct error *error);

/* The node lines of a world that is a tree. */
bool world_format_tree(const struct world *world, struct node_text *nodes, struct error *error);

/* Exchanges the cells, with their edge and size. */
void world_swap_cells(struct world *a, struct world *b);

void world_free(struct world *world);

#endif
