/* The tiles that exist, found by place in a hash table, and linked to their neighbours. */
#ifndef TILE_MAP_H
#define TILE_MAP_H

#include "kernel/tile.h"

struct tile_map {
	struct tile **buckets;
	size_t bucket_count, count;
};

/* Stands for every tile that does not exist. It stays empty, and is never awake. */
extern struct tile no_tile;

/* The tile at a place, made empty if there was none. NULL if memory runs out. */
struct tile *tile_map_get(struct tile_map *map, int64_t row, int64_t column);

/* The tile after this one, in no useful order. NULL comes before the first and after the last. */
struct tile *tile_map_next(const struct tile_map *map, const struct tile *tile);

void tile_map_remove(struct tile_map *map, struct tile *tile);
void tile_map_free(struct tile_map *map);

#endif
