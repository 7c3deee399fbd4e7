/* The engine for chaos on the plane, which steps whatever changes. */
#ifndef TILES_H
#define TILES_H

#include "step/stepper.h"
#include "tile_map.h"

struct tile_list {
	struct tile **tiles;
	size_t count, capacity;
};

struct tiles {
	const struct stepper *stepper;
	struct tile_map map;
	struct tile_list awake, stepped; /* the tiles of the next pass, and of the last */
	struct tile_pass pass;           /* like the last one; of 0 generations before the first */
	int64_t population[2][HALO];     /* the sums of the tiles' own */
	int64_t work;                    /* the tiles stepped so far, and one more for each pass */

	/* Once the box has been asked for, that of the resting tiles is kept up, for each side. */
	bool boxed;
	struct box rest[2];
};

/* Counts down the generations that are left, until there are none or it has done so much work. */
bool tiles_advance(struct tiles *tiles, int64_t *left, int64_t work);

/* As engine_record. This and the last are false if memory runs out. */
bool tiles_record(struct tiles *tiles, int64_t generations, bool exact, int32_t *populations);

void tiles_free(struct tiles *tiles);

/* Between tiles and spans, in tile_cells.c. A load also fails if it needs more than `most` tiles.
 */
bool tiles_load(struct tiles *tiles, const struct cells *cells, size_t most,
                const struct stepper *stepper);
bool tiles_store(struct tiles *tiles, struct cells *cells);
struct box tiles_box(struct tiles *tiles);

/* Kills those of the cells that live, and gives life to the others. False if memory runs out. */
bool tiles_toggle(struct tiles *tiles, const struct cells *cells);

/* As tiles_store, but only the cells in the box. */
bool tiles_store_box(const struct tiles *tiles, struct box box, struct cells *cells);

/*
 * Adds the live cells of the tiles that the last pass stepped to `envelope`. Done after every pass,
 * that gathers all cells that were ever live. The envelope can be stored, but not run or measured.
 */
bool tiles_add_stepped(struct tiles *envelope, const struct tiles *tiles);

/* Whether the parts have no cell in common, and together are the whole. */
bool tiles_equal_union(const struct tiles *whole, const struct tiles *parts, size_t count);

/* Whether no tile is awake. Then the cells repeat every two passes, for ever. */
static inline bool tiles_asleep(const struct tiles *tiles)
{
	return tiles->pass.generations && !tiles->awake.count;
}

/* After a pass, brings the box of the resting tiles up to date with one that was stepped. */
void tiles_mind_box(struct tiles *tiles, struct tile *tile);

static inline int64_t tiles_population(const struct tiles *tiles)
{
	return tiles->population[tiles->pass.now][0];
}

#endif
