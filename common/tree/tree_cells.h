/* Converts between a tree and a list of the same cells. Each is false if memory runs out. */
#ifndef TREE_CELLS_H
#define TREE_CELLS_H

#include "cells/cells.h"
#include "tree.h"

/* Gives the tree a root with these cells, which are in canonical form. */
bool tree_from_cells(struct tree *tree, const struct cells *cells);

/* Replaces the list's cells with the tree's. Check the population first: it may be vast. */
bool tree_to_cells(const struct tree *tree, struct cells *cells);

#endif
