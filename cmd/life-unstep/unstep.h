/*
 * life-unstep finds ancestors: frames that turn into a given one. A frame can have many parents, or
 * none, and no formula gives them. So there are three ways back:
 *
 *     objects.c    If the frame is nothing but still lifes, oscillators and ships, each of them is
 *                  taken back along its own course. That is quick for any number of generations.
 *     cycle.c      A frame that soon repeats as a whole is stepped forward to the right phase.
 *     search.c     Any other frame is a puzzle, with an unknown for each earlier cell. ancestry.c
 *                  states it, patches.c makes a first guess at a large one, and solve/ solves it.
 *
 * In each case, ancestor.c runs the result forward before it is written.
 */
#ifndef UNSTEP_H
#define UNSTEP_H

#include "fate/fate.h"
#include "solve/problem.h"
#include "solve/solver.h"
#include "step/step.h"

/* What the command line asks for. */
struct settings {
	int64_t generations, margin;
	int64_t max_population; /* negative if there is no limit */
	int64_t count;          /* the most ancestors of a frame */
	uint64_t seed;
	bool smallest;    /* only ancestors of the least population are wanted */
	bool must_search; /* an option was given that only a search can follow */
	bool rewind;      /* there is to be no search */
	bool progress;
	char **files;
};

/* ancestor.c: a frame that may be an ancestor, and what it takes to make sure. */
struct ancestor {
	struct world world;
	struct engine *engine;
	struct world stepped;

	/* For cycle.c, where a failure need not be the tool's. */
	struct analysis *fates;
	struct error stepping;
};

/* Makes the ancestor an empty grid or list, with all else as an ancestor of this frame has it. */
bool ancestor_start(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                    struct error *error);

/*
 * Once its cells have been added: writes the ancestor, if it does turn into the frame. False if it
 * does not, or with the error set.
 */
bool ancestor_write(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                    struct error *error);

/* Loads any world into the engine as generation 0, so that there is room to count on. */
bool ancestor_load(struct ancestor *ancestor, const struct world *world, struct error *error);

void ancestor_free(struct ancestor *ancestor);

/* objects.c: runs the frame's objects backwards, and writes the ancestor if that gives one. */

enum rewind {
	REWIND_NO_OBJECTS, /* the frame has other cells too, or the error is set */
	REWIND_BLOCKED,    /* its objects would have met each other or a wall */
	REWIND_TOO_FAR,    /* one would have been beyond the limit of the plane */
	REWIND_DONE,
};

enum rewind unstep_objects(struct analysis *analysis, struct ancestor *ancestor,
                           const struct world *frame, int64_t generations, struct error *error);

/* cycle.c: if the frame soon comes back, writes the ancestor in that cycle and returns true. */
bool unstep_cycle(struct ancestor *ancestor, const struct world *frame, int64_t generations,
                  struct error *error);

/*
 * ancestry.c: the search for a frame's ancestors, as a problem for the solver (solve/problem.h).
 * The first layer is the ancestor, and the goal is the frame. In a bounded world the region is the
 * whole world. On the plane it is the frame's box with a margin.
 */

/* Start from {0}, and free the problem. */
struct ancestry {
	struct problem problem;
	struct point corner; /* of the region, in the frame's world */
};

/* The ancestors of a frame, this many generations back. It refuses more than MOST_UNKNOWNS. */
bool ancestry_set(struct ancestry *ancestry, const struct world *frame, int64_t generations,
                  int64_t margin, struct error *error);

/*
 * Changes a problem of one layer on the plane, so that the outermost cells of the region, and all
 * beyond, may become anything. Any parent, cut down to the region, solves this looser problem. So
 * if it has no solution, the frame has no parent of any size.
 */
void ancestry_open_rim(struct ancestry *ancestry);

/* A solver that gives each ancestor once. A negative limit is none. NULL with the error set. */
struct solver *ancestry_solver(const struct ancestry *ancestry, struct solver_options options,
                               int64_t max_population, struct error *error);

/*
 * patches.c: guesses whether each of the problem's variables is live. It takes the table and the
 * seed from the options. The caller frees the guess, which is NULL if the error is set.
 */
bool *guess_by_patches(const struct problem *problem, struct solver_options options,
                       struct effort *effort);

/* search.c */

/* What searches keep from frame to frame. Start from {.settings = ...}. */
struct searcher {
	const struct settings *settings;
	struct table table;
	struct rule rule; /* that of the table, if has_table */
	bool has_table;
};

/*
 * Writes the ancestors that the settings ask for. False with the error set; or if there is none,
 * and then `verdict` says what was proved.
 */
bool unstep_by_search(struct searcher *searcher, struct ancestor *ancestor,
                      const struct world *frame, struct error *verdict, struct error *error);

#endif
