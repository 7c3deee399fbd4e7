/* The unbounded plane, on whichever of its two engines suits the pattern. */
#ifndef PLANE_H
#define PLANE_H

#include "hashlife/hashlife.h"
#include "tiles/tiles.h"

enum { FIRST_TRIAL = 4096, NO_CREDIT_YET = -1 };

/* Work is counted in steps of one tile, so that the choice does not depend on the clock. */
struct plane {
	const struct stepper *stepper;
	struct tiles tiles;
	struct hashlife life;
	bool hashing; /* the cells are HashLife's, */
	bool both;    /* and until its first step the tiles have them too */
	bool ahead;   /* the load has taken the first generation of the first advance */
	bool is_tree; /* the form that the world came in */

	double rate;   /* what a generation costs on tiles */
	double spent;  /* on tiles so far, */
	double trial;  /* and how much that will be when HashLife is next tried */
	double staked; /* on trials so far */
	double credit; /* how much more than tiles HashLife may still spend */
	double leaves; /* of the tree when the rate was last set */
};

bool plane_load(struct plane *plane, const struct world *world, const struct stepper *stepper,
                struct error *error);

/* The part of that for a tree that goes on tiles, and whether so many of them are allowed. */
bool plane_load_tiles(struct plane *plane, const struct world *tree, struct error *error);
bool tiles_hold(int64_t population, double tiles);
bool check_tiles(int64_t population, double tiles, struct error *error);

/* In choose.c. `later` is how many more generations are expected after these. */
bool plane_advance(struct plane *plane, int64_t generations, int64_t later, struct error *error);

bool plane_store(struct plane *plane, struct world *world, struct error *error);
bool plane_measure(struct plane *plane, struct measure *measure, struct error *error);
void plane_free(struct plane *plane);

#endif
