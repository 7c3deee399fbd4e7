/*
 * The tiles that exist. A hash table finds them by their place, but a pass never needs it, since
 * each tile also has pointers to its neighbours. This file keeps those up to date.
 */
#ifndef TILE_MAP_H
#define TILE_MAP_H

#include "step/kernel/tile.h"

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

#endif
