/*
 * Advances worlds. Load one, advance it as often as needed, and store it to see the cells.
 *
 * Behind this are an engine for bounded worlds (bounded.c) and two for the plane (choose.c).
 * All run their inner loops in a kernel (kernel/kernel.h). Nothing here does I/O.
 */
#ifndef STEP_H
#define STEP_H

#include "world/world.h"

enum method { METHOD_AUTO, METHOD_TILES, METHOD_HASHLIFE };

enum { DEFAULT_MEBIBYTES = 1024 };

/* Is called often during an advance. If the pace is not `steady`, the past says little of the rest.
 */
typedef void engine_watcher(void *context, int64_t generation, bool steady);

/* {0} is the defaults. None of them changes a result. */
struct engine_options {
	int threads;        /* 0 means 1 */
	enum method method; /* on the plane */
	size_t lanes;       /* the most words in a vector; 0 means as many as this machine has */
	size_t memory;      /* HashLife's budget in bytes; 0 means DEFAULT_MEBIBYTES */
	int64_t horizon; /* generations that each world will go in all, starting right after its load */
	engine_watcher *watcher;
	void *context;
};

/* After a failure it must be loaded again, or freed. */
struct engine;

/* NULL, with the error set, if memory runs out. */
struct engine *engine_new(struct engine_options options, struct error *error);

bool engine_load(struct engine *engine, const struct world *world, struct error *error);
bool engine_advance(struct engine *engine, int64_t generations, struct error *error);

/* Sets all of the world but its name. A tree stays one, and a list becomes one only if it must. */
bool engine_store(struct engine *engine, struct world *world, struct error *error);

int64_t engine_generation(const struct engine *engine);

/* The population and the box, as storing the cells would give them, and often for much less. */
bool engine_measure(struct engine *engine, struct measure *measure, struct error *error);

/* On the plane with METHOD_TILES, facts that cost much less than storing the cells. */
int64_t engine_population(const struct engine *engine);
struct box engine_box(struct engine *engine);

/*
 * Likewise: advances, quickest by multiples of 4, and gives each generation's population. Unless it
 * must be exact, four generations all get that of the last, which is quicker still.
 */
bool engine_record(struct engine *engine, int64_t generations, bool exact, int32_t *populations,
                   struct error *error);

void engine_free(struct engine *engine);

#endif
