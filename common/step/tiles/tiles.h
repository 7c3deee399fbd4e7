/*
 * The engine for chaos on the plane. Its time follows the number of cells that change.
 *
 * The plane is cut into small square tiles (kernel/tile.h), which exist only where something lives
 * or is about to. Each has two buffers. A pass takes the tiles up to HALO generations on, from the
 * front buffer into the back one, and then the two swap roles. So what a pass overwrites is the
 * result of the pass before last.
 *
 * That gives a way to skip work. Suppose that all the cells in and near a tile are as they were two
 * passes ago. Then the tile would come out as it did then, and its back buffer already holds that.
 * It need not be stepped: it is asleep. Blocks and blinkers, which are most of what any pattern
 * leaves behind, therefore cost nothing. A tile that does come out differently wakes itself for the
 * next pass, and the neighbours that the difference can reach, which are made if need be.
 *
 *     tiles.c       the passes, and waking. Start here
 *     tile_map.c    the hash table that finds a tile by its place
 *     tile_cells.c  from lists of cells to tiles, and back
 *     tile_box.c    the box of the live cells
 *     tile_sets.c   reads, unites and compares the cells on tiles, for fate/ and facts/
 *     scattered.c   one generation without tiles, for cells that are too far apart to fill them
 *
 * A function that returns a bool is false if memory runs out, unless its comment says otherwise.
 */
#ifndef TILES_H
#define TILES_H

#include "step/kernel/tile.h"
#include "step/stepper.h"

/*
 * tile_map.c: the tiles that exist. A hash table finds them by their place, but a pass never needs
 * it, since each tile also has pointers to its neighbours. This file keeps those up to date.
 */

/* {0} is empty. */
struct tile_map {
	struct tile **all;       /* first the tiles in use, and then spare ones */
	size_t count, capacity;  /* the tiles in use, and all of them */
	struct tile **buckets;   /* each is a linked list */
	size_t bucket_count;     /* a power of two */
	struct tile_slab *slabs; /* the memory of the tiles */
};

/* The tile at a place, or NULL if there is none. */
struct tile *tile_map_find(const struct tile_map *map, int64_t row, int64_t column);

/* The tile at a place, which is made, empty, if there is none. NULL if memory runs out. */
struct tile *tile_map_get(struct tile_map *map, int64_t row, int64_t column);

/* Makes those of a set of the tile's neighbours that are missing. False if memory runs out. */
bool tile_map_add_around(struct tile_map *map, const struct tile *tile, unsigned set);

/* Puts the tiles in `all` in reading order. */
void tile_map_sort(struct tile_map *map);

/* Removes all[index], whose place the last tile takes; or every tile. The memory is kept. */
void tile_map_remove(struct tile_map *map, size_t index);
void tile_map_clear(struct tile_map *map);

void tile_map_free(struct tile_map *map);

struct tile_list {
	struct tile **tiles;
	size_t count, capacity;
};

/* {0} is empty, and ready for tiles_load. */
struct tiles {
	const struct stepper *stepper;
	struct tile_map map;
	struct tile_list awake;   /* the tiles of the next pass */
	struct tile_list stepped; /* those of the last pass */
	int front;                /* which buffer of every tile holds the present generation */
	int pass_generations;     /* the length of the last pass; 0 before the first */
	int64_t population[2];    /* of each buffer */
	int64_t work;             /* the tiles stepped since the load, and one more for each pass */
	size_t sweep_at;          /* the number of tiles at which the empty ones are next removed */

	bool box_is_cached;       /* see tile_box.c */
	struct box cached_box[2]; /* for each buffer */
};

/* Replaces all cells. It also fails if they need more than `most` tiles. */
bool tiles_load(struct tiles *tiles, const struct cells *cells, size_t most,
                const struct stepper *stepper);

/* Kills those of the cells that are alive, and brings the others to life. */
bool tiles_toggle(struct tiles *tiles, const struct cells *cells);

/*
 * Advances by *left generations and counts them down, but stops early once it has done this much
 * work. It is fastest if all passes have the same length, since a change of length wakes every
 * tile.
 */
bool tiles_advance(struct tiles *tiles, int64_t *left, int64_t work);

/* Lists the live cells in canonical form: all of them, or those in a box. */
bool tiles_store(struct tiles *tiles, struct cells *cells);
bool tiles_store_box(const struct tiles *tiles, struct box box, struct cells *cells);

/* The least box around the live cells. Asked for again, it mostly looks only at the awake tiles. */
struct box tiles_box(struct tiles *tiles);

/* The least box around the live cells that lie in a region. */
struct box tiles_box_within(const struct tiles *tiles, struct box region);

static inline int64_t tiles_population(const struct tiles *tiles)
{
	return tiles->population[tiles->front];
}

/* Whether all tiles are asleep. Then the cells repeat every two passes, for ever. */
static inline bool tiles_asleep(const struct tiles *tiles)
{
	return tiles->pass_generations && !tiles->awake.count;
}

/*
 * Adds the live cells of the tiles that the last pass stepped to `envelope`. Done after every pass,
 * that gathers all cells that were ever alive. The envelope can be stored, but not run or measured.
 */
bool tiles_add_stepped(struct tiles *envelope, const struct tiles *tiles);

/* Gives each row of a box as a word, with up to 64 of its cells. The words lie `stride` apart. */
void tiles_read_rows(const struct tiles *tiles, struct box box, uint64_t *rows, size_t stride);

/* Whether the parts have no cell in common, and together are the whole. It needs no memory. */
bool tiles_equal_union(const struct tiles *whole, const struct tiles *parts, size_t count);

void tiles_free(struct tiles *tiles);

/* The rest is only for the files of this folder. */

/* Wakes the tiles that must be stepped, because these cells of a tile were set from outside. */
bool tiles_note_edit(struct tiles *tiles, struct tile *tile, const uint32_t changes[TILE]);

/* After a pass, brings the cached box up to date with the tiles that were stepped. */
void tiles_update_cached_box(struct tiles *tiles);

/* The cells that a tile covers. */
static inline struct box tile_square(const struct tile *tile)
{
	return (struct box){tile->row * TILE, tile->column * TILE, TILE, TILE};
}

/* The live cells in one of a tile's rows. */
static inline struct span tile_span(const struct tile *tile, int buffer, int row)
{
	return (struct span){tile->row * TILE + row, tile->column * TILE,
	                     tile_rows(tile, buffer)[row] >> HALO};
}

#endif
