/*
 * Advances worlds by generations. This is the only header of the folder that a tool needs:
 *
 *     engine_step(engine, &world, 100, &error);    takes a world 100 generations on
 *
 * To look at many generations of one world, it is faster to leave it in the engine:
 *
 *     engine_load(engine, &world, &error);         copy a world in,
 *     engine_advance(engine, 100, &error);         step it, as often as you like,
 *     engine_store(engine, &world, &error);        and copy it out, to see the cells
 *
 * No one algorithm suits every world. So a `struct engine` holds three engines, each with its own
 * way to store the cells, and passes each call to the right one. All three give the same result,
 * and none does any input or output.
 *
 *     bounded/    for a world with walls, or a torus: computes every cell of every generation
 *     tiles/      for irregular patterns on the plane: computes only the squares that change
 *     hashlife/   for what repeats on the plane: remembers the future of each square it has seen
 *
 * step.c passes each call on to bounded/ or to plane.c. That file moves cells to and from the two
 * engines of the plane, and choose.c decides which of them runs. The innermost loops of all three,
 * which apply the rule to many cells at once, are in kernel/.
 */
#ifndef STEP_H
#define STEP_H

#include "world/world.h"

/* Which engine runs on the plane. */
enum method { METHOD_AUTO, METHOD_TILES, METHOD_HASHLIFE };

enum { DEFAULT_MEBIBYTES = 1024 };

/*
 * Is called often during an advance, with the generation reached. `steady` says whether the speed
 * so far is a guide to the time left, which under HashLife it is not.
 */
typedef void progress_callback(void *context, int64_t generation, bool steady);

/* {0} is the defaults. No option changes a result. */
struct engine_options {
	int threads; /* for a large bounded world; 0 means 1 */
	enum method method;
	size_t lanes;  /* for tests: the most words in a vector; 0 means all that this machine has */
	size_t memory; /* HashLife's budget in bytes; 0 means DEFAULT_MEBIBYTES */

	/* How many generations each world will be advanced in all, if known, to choose an engine by. */
	int64_t horizon;

	progress_callback *on_progress; /* may be NULL */
	void *context;                  /* is passed to it */
};

/* A call that fails returns false and sets the error. Then load the engine anew, or free it. */
struct engine;

/* NULL, with the error set, if memory runs out. */
struct engine *engine_new(struct engine_options options, struct error *error);

/* Has the result of a load, an advance and a store, but leaves the engine with nothing loaded. */
bool engine_step(struct engine *engine, struct world *world, int64_t generations,
                 struct error *error);

bool engine_load(struct engine *engine, const struct world *world, struct error *error);
bool engine_advance(struct engine *engine, int64_t generations, struct error *error);

/*
 * Sets all of the world but its name. A tree is stored as a tree, and a list as a list, unless it
 * has grown past the limit on lists.
 */
bool engine_store(struct engine *engine, struct world *world, struct error *error);

/* The population and the box of the live cells. This often costs much less than storing them. */
bool engine_measure(struct engine *engine, struct measure *measure, struct error *error);

int64_t engine_generation(const struct engine *engine);

void engine_free(struct engine *engine);

#endif
