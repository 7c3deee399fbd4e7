/* The engine for chaos on the plane, which steps whatever changes. */
#ifndef TILES_H
#define TILES_H

#include "stepper.h"
#include "tile_map.h"
#include "world/cells.h"

struct tile_list {
	struct tile **tiles;
	size_t count, capacity;
};

struct tiles {
	const struct stepper *stepper;
	struct tile_map map;
	struct tile_list awake, stepped; /* the tiles of the next pass, and of the last */
	int64_t population[2];           /* of each side */
	int now;                         /* the side that holds this generation */
	int pace;                        /* generations in the last pass; 0 before the first */
	int64_t work;                    /* the tiles stepped so far, and one more for each pass */
};

/* Each is false if memory runs out, and the first also if the cells need more than `most` tiles. */
bool tiles_load(struct tiles *tiles, const struct cells *cells, size_t most,
                const struct stepper *stepper);
bool tiles_store(const struct tiles *tiles, struct cells *cells);

/* Counts down the generations that are left, until there are none or it has done so much work. */
bool tiles_advance(struct tiles *tiles, int64_t *left, int64_t work);

void tiles_free(struct tiles *tiles);

/* Facts that cost much less than storing the cells. */
int64_t tiles_population(const struct tiles *tiles);
struct box tiles_box(const struct tiles *tiles);

#endif
