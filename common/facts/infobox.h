/* The facts that a LifeWiki infobox gives of a still life, an oscillator or a spaceship. */
#ifndef INFOBOX_H
#define INFOBOX_H

#include "cells/points.h"
#include "fate/fate.h"

struct infobox {
	int64_t least_population, greatest_population;

	/* These two are in hundredths, with a half rounded upward. A ship has no volatility. */
	int64_t heat;       /* the cells that change in a generation, on average */
	int64_t volatility; /* of the cells that ever live, the share that do not always */

	/* The rest apply only on the plane, under an isotropic rule. */
	bool isotropic;
	int64_t mod; /* the generations until the shape is back, perhaps turned or mirrored */
	struct rule least_rule, greatest_rule; /* of the isotropic ones that run it the same */
	const char *code;                      /* valid until the next analysis */
};

/*
 * Runs the world through one period. The analysis has just found its fate, which is periodic.
 * Only a few generations are in memory at a time. False on a failure.
 */
bool find_infobox(struct analysis *analysis, const struct world *world, const struct fate *fate,
                  struct infobox *infobox, struct error *error);

/*
 * transitions.c: the range of isotropic rules in which a pattern works. A transition is a cell's
 * state with the shape of its live neighbours, such as B3a or S2i (rule/hensel.h). A rule runs the
 * pattern the same if it agrees with the pattern's own on every transition that occurs. The others
 * are free.
 */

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
