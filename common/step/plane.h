/*
 * The unbounded plane, which has two engines: tiles and HashLife. Each holds the cells in its own
 * way. plane.c moves cells in, out, and from one to the other; choose.c decides which engine runs.
 */
#ifndef PLANE_H
#define PLANE_H

#include "hashlife/hashlife.h"
#include "tiles/tiles.h"

/* Which engine has the present generation. */
enum holder {
	ON_LIST, /* neither yet: the cells are so scattered that they wait, see tiles/scattered.h */
	ON_TILES,
	ON_BOTH, /* HashLife has been given the cells, and has not yet finished a step */
	ON_HASHLIFE,
};

/*
 * A unit of work is one pass of one tile. For HashLife to compute one node takes about this many.
 */
enum { RESULT_WORK = 6 };

/* What choose.c knows about the run. All is 0 after a load. */
struct accounts {
	int64_t age;              /* the generations since the load */
	int64_t tile_generations; /* those of them that the tiles ran */
	double tile_work;         /* done by the tiles */
	double hashlife_work;     /* done by HashLife, with the moving of cells to it and back */
	double rate;              /* the tiles' work for one generation, when they last ran */

	/* At the last review, which is when we decide whether to give HashLife a trial. */
	double reviewed_work;
	int64_t reviewed_population;

	/* The present trial, as values of hashlife_work. The limit is 0 before the first. */
	double trial_start, trial_limit;
};

struct plane {
	const struct stepper *stepper;
	struct tiles tiles;
	struct hashlife life;
	enum holder holder;
	bool is_tree; /* the world came as a tree, and so is stored as one */
	struct accounts accounts;

	const struct cells *list; /* for ON_LIST: the loaded world's own, or `copy` */
	struct cells copy;
};

/* These are the calls of step.h, for a world on the plane. */
bool plane_load(struct plane *plane, const struct world *world, const struct stepper *stepper,
                struct error *error);
bool plane_store(struct plane *plane, struct world *world, struct error *error);
bool plane_measure(struct plane *plane, struct measure *measure, struct error *error);
void plane_free(struct plane *plane);

/* Call this after a load if the world may change or go away. False if memory runs out. */
bool plane_copy_list(struct plane *plane);

/* In choose.c. `later` is how many more generations are expected after these. */
bool plane_advance(struct plane *plane, int64_t generations, int64_t later, struct error *error);

/* The rest is for choose.c. */

/* Takes a list that waits one generation on, into an engine. False if memory runs out. */
bool plane_step_list(struct plane *plane);

/* Gives HashLife the cells of the tiles. False if memory runs out, and then the tiles go on. */
bool plane_copy_to_hashlife(struct plane *plane);

/* Puts the cells of a world that is a tree on the tiles, which then hold the plane. */
bool plane_load_tiles(struct plane *plane, const struct world *tree, struct error *error);

/*
 * Whether a pattern with this many cells and tiles is allowed on tiles. The second sets the error.
 */
bool tiles_can_hold(int64_t population, double tiles);
bool check_tiles_can_hold(int64_t population, double tiles, struct error *error);

#endif
