/* The engine for the unbounded plane. Use it through step.h. */
#ifndef PLANE_H
#define PLANE_H

#include "kernel/kernel.h"
#include "tile_map.h"
#include "world/world.h"

struct tile_list {
	struct tile **tiles;
	size_t count, capacity;
};

struct plane {
	const struct kernel *kernel;
	struct circuit circuit;
	struct tile_map map;
	struct tile_list awake, stepped; /* the tiles of the next pass, and of the last */
	int64_t population[2];           /* of each side */
	int now;                         /* the side that holds this generation */
	int pace;                        /* generations in the last pass; 0 before the first */
};

/* False if memory runs out. */
bool plane_load(struct plane *plane, const struct world *world, const struct kernel *kernel);
bool plane_store(const struct plane *plane, struct cells *cells);

bool plane_advance(struct plane *plane, int64_t generations, struct error *error);
void plane_free(struct plane *plane);

/* Facts that cost much less than storing the cells. */
int64_t plane_population(const struct plane *plane);
struct box plane_box(const struct plane *plane);

#endif
