/*
 * A world is one generation of one pattern, with its rule: all that a frame says. Every tool reads
 * worlds, does something with them, and writes the result.
 *
 * The cells are held in one of three forms:
 *
 *     grid   a bounded world, as a bit for every cell                         grid.h
 *     list   the unbounded plane, as a sorted list of the live cells          cells/cells.h
 *     tree   the plane again, as a quadtree, for patterns too large to list   tree/tree.h
 *
 * The functions in this folder look at the form and do the right thing, so that a tool need not.
 * Outside it, only code that handles cells in bulk looks inside: the frame's text, the engines,
 * and the analysis of fates.
 *
 *     world.c        making a world, and asking about it
 *     walk.h         visiting the live cells, and looking some up
 *     picture_of.c   a view of the cells as a grid, to draw
 *     edit.h         turning, moving, cutting, combining and comparing
 *     forms.c        changing from one form to another
 *     limit.h        the largest sizes and coordinates
 *     name.h         the name
 *
 * A function that takes an error returns false if it fails (see base/error.h).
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

enum edge {
	EDGE_DEAD, /* a grid with walls: all cells beyond them stay dead */
	EDGE_WRAP, /* a grid whose opposite sides are joined: a torus */
	EDGE_NONE, /* the unbounded plane */
};

/* "dead", "wrap" and "none", and then NULL. */
extern const char *const edge_names[];

/* Start from {0}. A world can be filled again and again, and reuses its memory. */
struct world {
	int64_t generation;
	struct rule rule;
	enum edge edge;
	char name[NAME_SIZE]; /* escaped, as in a frame's header; empty if there is none */

	bool is_tree;           /* only on the plane */
	struct grid grid;       /* the cells, if the world is bounded */
	struct cells cells;     /* the cells, if it is a list */
	struct tree tree;       /* the cells, if it is a tree */
	struct measure measure; /* a tree's population and box, which are slow to work out */
};

/* Making a world. */

/*
 * Kills all cells, leaving a grid of this size or, on the plane, a list. Set the rule first, since
 * some rules are refused on the plane.
 */
bool world_reset(struct world *world, enum edge edge, int64_t rows, int64_t columns,
                 struct error *error);

/* Adds a span, up to 64 cells of one row, to a grid or a list. They must lie within its bounds. */
bool world_add(struct world *world, struct span span, struct error *error);

/* Call this after adding cells in any order other than row by row, from left to right. */
void world_sort(struct world *world);

void world_free(struct world *world);

/* Asking about a world. */

/* Where cells can be: all of a bounded world, or EVERYWHERE. */
struct box world_bounds(const struct world *world);

/* Where the live cells are: the least box around them. */
struct box world_box(const struct world *world);

/* What there is to see: all of a bounded world, or the live cells' box on the plane. */
struct box world_extent(const struct world *world);

/* The number of live cells. A tree may have more than INT64_MAX, and then this gives INT64_MAX. */
int64_t world_population(const struct world *world);

/* The exact number of live cells, in 128 bits. */
struct count world_count(const struct world *world);

/* That number and the live cells' box together. */
static inline struct measure world_measure(const struct world *world)
{
	return (struct measure){world_count(world), .box = world_box(world)};
}

/* NULL unless the world is a tree. */
static inline const struct tree *world_tree(const struct world *world)
{
	return world->is_tree ? &world->tree : NULL;
}

/* Whether the world is a list that has more than this many cells. */
bool world_is_long_list(const struct world *world, int64_t cells);

/* Changing the form. A first reading can stop here. */

/* For a world on the plane. A tree of over MAX_POPULATION cells cannot become a list. */
bool world_to_tree(struct world *world, struct error *error);
bool world_to_list(struct world *world, struct error *error);

/* Makes `to` a list of the cells in `from`, which may have any form. */
bool world_copy_to_plane(struct world *to, const struct world *from, struct error *error);

/* Exchanges the cells, edge and size. Each world keeps its generation, rule and name. */
void world_swap_cells(struct world *a, struct world *b);

/* To make a tree: start it, give it a root, and finish it, which trims, measures and checks it. */
struct tree *world_start_tree(struct world *world);
bool world_finish_tree(struct world *world, struct error *error);

/* All three steps, for a copy of this tree. */
bool world_copy_tree(struct world *world, const struct tree *tree, struct error *error);

/* Writes the node lines of a world that is a tree. */
bool world_format_tree(const struct world *world, struct node_text *nodes, struct error *error);

#endif
