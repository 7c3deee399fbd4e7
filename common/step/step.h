/*
 * Advances worlds. Load one, advance it as often as needed, and store it to see the cells.
 *
 * Behind this are an engine for bounded worlds (bounded.c) and one for the plane (plane.c). Both
 * run their inner loops in a kernel (kernel.h). Nothing here does I/O.
 */
#ifndef STEP_H
#define STEP_H

#include "bounded.h"
#include "plane.h"

/* {0} is ready to load. After a failure it must be loaded again, or freed. */
struct engine {
	int threads;                 /* set before the first load; 0 means 1 */
	const struct kernel *kernel; /* likewise; NULL means the best that this machine runs */
	int64_t generation;

	struct rule rule;
	enum edge edge;
	struct crew *crew;
	struct bounded bounded;
	struct plane plane;
};

bool engine_load(struct engine *engine, const struct world *world, struct error *error);
bool engine_advance(struct engine *engine, int64_t generations, struct error *error);

/* Sets all of the world but its name. */
bool engine_store(const struct engine *engine, struct world *world, struct error *error);

/* Steps the world itself once, in little memory beyond its own. The engine must be loaded anew. */
bool engine_step_once(struct engine *engine, struct world *world, struct error *error);

void engine_free(struct engine *engine);

/* Refuses to count past the last generation that a frame can hold. */
bool check_advance(int64_t from, int64_t generations, struct error *error);

#endif
