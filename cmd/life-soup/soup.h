/*
 * A soup is a rectangle of random cells. Its seed decides them, on every machine and in every
 * release, so a seed is all that a search needs to record.
 */
#ifndef SOUP_H
#define SOUP_H

#include "cells/symmetry.h"
#include "world/world.h"

/* A symmetry as Catagolue names it, which also says where the centre lies. */
struct catagolue_symmetry {
	const char *name, *our_name;
	int rows, columns; /* of its soups; an odd side has the centre on a cell */
};

/* The one with this name, such as D2_+1, or NULL. */
const struct catagolue_symmetry *catagolue_symmetry(const char *name);

/* All that decides a soup, besides its seed. */
struct recipe {
	struct size size;
	enum edge edge;
	double density; /* the chance that a cell is live */
	const struct symmetry *symmetry;
};

/* Sets the world's cells and name. Its rule must be set already. */
bool make_soup(struct world *world, const struct recipe *recipe, uint64_t seed,
               struct error *error);

#endif
