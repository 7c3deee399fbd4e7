/* The facts that a LifeWiki infobox gives of a still life, an oscillator or a spaceship. */
#ifndef FACTS_H
#define FACTS_H

#include "fate/fate.h"

struct facts {
	int64_t least_population, greatest_population;
	double heat; /* the cells that change in a generation, on average */
	double
		volatility; /* of the cells that ever live, the share that do not always; not of a ship */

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
bool find_facts(struct analysis *analysis, const struct world *world, const struct fate *fate,
                struct facts *facts, struct error *error);

#endif
