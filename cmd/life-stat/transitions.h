/*
 * The range of isotropic rules in which a pattern works. A transition is a cell's state with the
 * shape of its live neighbours, such as B3a or S2i (rule/hensel.h). A rule runs the pattern the
 * same if it agrees with the pattern's own on every transition that occurs. The others are free.
 */
#ifndef TRANSITIONS_H
#define TRANSITIONS_H

#include "cells/points.h"
#include "world/world.h"

/* {0} is empty. */
struct transitions {
	bool occurs[NEIGHBOURHOODS];
	struct points cells; /* room to work in */
};

/* Notes those that occur in a world on the plane. */
void transitions_add(struct transitions *transitions, const struct world *world,
                     struct error *error);

/* Gives the rule with all its free transitions left out, and with all of them put in. */
void transitions_range(const struct transitions *transitions, const struct rule *rule,
                       struct rule *least, struct rule *greatest);

void transitions_free(struct transitions *transitions);

#endif
