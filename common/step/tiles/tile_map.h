/* The tiles that exist, found by place in a hash table, and linked to their neighbours. */
#ifndef TILE_MAP_H
#define TILE_MAP_H

#include "step/kernel/tile.h"

struct tile_map {
	struct tile **buckets;
	struct tile **all; /* `count` tiles, and then spare ones up to `made` */
	size_t bucket_count, count, made;
};

/* Stands for every tile that does not exist. It stays empty, and is never awake. */
extern struct tile no_tile;

/* The tile at a place, or NULL if there is none. */
struct tile *tile_map_find(const struct tile_map *map, int64_t row, int64_t column);

/* The tile at a place, made empty if there was none. NULL if memory runs out. */
struct tile *tile_map_get(struct tile_map *map, int64_t row, int64_t column);

/* Puts `all` in reading order. */
void tile_map_sort(struct tile_map *map);

/* These two keep the memory, for later tiles. */
void tile_map_remove(struct tile_map *map, struct tile *tile);
void tile_map_clear(struct tile_map *map);

void tile_map_free(struct tile_map *map);

#endif
