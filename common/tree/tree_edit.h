/*
 * The operations of edit.h on a tree. Each works out a square once, so its cost follows the nodes.
 * A failure shows in the tree's flag, and the root may be left untrimmed.
 */
#ifndef TREE_EDIT_H
#define TREE_EDIT_H

#include "cells/combine.h"
#include "cells/flip.h"
#include "tree.h"

/* Mirrors the root within its own square. */
void tree_flip(struct tree *tree, unsigned flips);

/* `target` is where the cells' box comes to lie, within the limit on coordinates. */
void tree_move(struct tree *tree, int64_t down, int64_t right, struct box target);

void tree_cut(struct tree *tree, struct box box, bool keep);
void tree_combine(struct tree *tree, const struct tree *other, enum combination how);

#endif
