/*
 * Advances worlds. Load one, advance it as often as needed, and store it to see the cells.
 *
 * Behind this are an engine for bounded worlds (bounded.c) and one for the plane (plane.c). Both
 * run their inner loops in a kernel (kernel/kernel.h). Nothing here does I/O.
 */
#ifndef STEP_H
#define STEP_H

#include "world/world.h"

/* {0} is the defaults. None of them changes a result. */
struct engine_options {
	int threads;  /* 0 means 1 */
	size_t lanes; /* the most words in a vector; 0 means as many as this machine has */
};

/* After a failure it must be loaded again, or freed. */
struct engine;

/* NULL, with the error set, if memory runs out. */
struct engine *engine_new(struct engine_options options, struct error *error);

bool engine_load(struct engine *engine, const struct world *world, struct error *error);
bool engine_advance(struct engine *engine, int64_t generations, struct error *error);

/* Sets all of the world but its name. */
bool engine_store(struct engine *engine, struct world *world, struct error *error);

int64_t engine_generation(const struct engine *engine);

/* On the plane, facts that cost much less than storing the cells. */
int64_t engine_population(const struct engine *engine);
struct box engine_box(struct engine *engine);

/* Steps the world itself once, in little memory beyond its own. The engine must be loaded anew. */
bool engine_step_once(struct engine *engine, struct world *world, struct error *error);

void engine_free(struct engine *engine);

#endif
