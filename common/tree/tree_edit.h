/*
 * The operations of world/edit.h, on a tree. Each is a recursion over the squares that remembers
 * its results, so its cost depends on the number of different squares and not on the population.
 * Afterwards, check the tree's `failed` flag, and trim the root.
 */
#ifndef TREE_EDIT_H
#define TREE_EDIT_H

#include "cells/combine.h"
#include "cells/flip.h"
#include "tree.h"

/* Turns or mirrors the root's whole square in place. */
void tree_flip(struct tree *tree, unsigned flips);

/* `target` is the cells' bounding box after the shift. It must be within the coordinates' limit. */
void tree_move(struct tree *tree, struct point shift, struct box target);

/* Kills the cells outside the box if `keep` is set, and else those inside it. */
void tree_cut(struct tree *tree, struct box box, bool keep);

void tree_combine(struct tree *tree, const struct tree *other, enum combination how);

#endif
