#include "tile_map.h"

#include <stdlib.h>

struct tile no_tile;

static size_t bucket_of(const struct tile_map *map, int64_t row, int64_t column)
{
	const uint64_t golden = 0x9e3779b97f4a7c15;
	const uint64_t mixed = (uint64_t)row * golden + (uint64_t)column;

	return (size_t)((mixed ^ mixed >> 32) * golden >> 32) & (map->bucket_count - 1);
}

static struct tile *find(const struct tile_map *map, int64_t row, int64_t column)
{
	struct tile *tile = map->buckets[bucket_of(map, row, column)];

	while (tile && (tile->row != row || tile->column != column))
		tile = tile->next;
	return tile;
}

static void insert(struct tile_map *map, struct tile *tile)
{
	struct tile **const bucket = &map->buckets[bucket_of(map, tile->row, tile->column)];

	tile->next = *bucket;
	*bucket = tile;
}

static bool grow(struct tile_map *map)
{
	struct tile_map grown = {NULL, map->bucket_count ? 2 * map->bucket_count : 16, map->count};

	grown.buckets = calloc(grown.bucket_count, sizeof(struct tile *));
	if (!grown.buckets)
		return false;
	for (struct tile *tile = tile_map_next(map, NULL), *next; tile; tile = next) {
		next = tile_map_next(map, tile);
		insert(&grown, tile);
	}
	free(map->buckets);
	*map = grown;
	return true;
}

struct tile *tile_map_get(struct tile_map *map, int64_t row, int64_t column)
{
	if (map->count >= map->bucket_count / 2 && !grow(map))
		return NULL;
	struct tile *tile = find(map, row, column);

	if (tile)
		return tile;
	tile = malloc(sizeof *tile);
	if (!tile)
		return NULL;
	*tile = (struct tile){.row = row, .column = column};
	insert(map, tile);
	map->count++;
	for (int i = 0; i < AROUND; i++) {
		struct tile *const neighbour = find(map, row + i / 3 - 1, column + i % 3 - 1);

		tile->around[i] = neighbour ? neighbour : &no_tile;
		if (neighbour)
			neighbour->around[AROUND - 1 - i] = tile;
	}
	return tile;
}

struct tile *tile_map_next(const struct tile_map *map, const struct tile *tile)
{
	if (tile && tile->next)
		return tile->next;
	for (size_t i = tile ? bucket_of(map, tile->row, tile->column) + 1 : 0; i < map->bucket_count;
	     i++)
		if (map->buckets[i])
			return map->buckets[i];
	return NULL;
}

void tile_map_remove(struct tile_map *map, struct tile *tile)
{
	struct tile **link = &map->buckets[bucket_of(map, tile->row, tile->column)];

	while (*link != tile)
		link = &(*link)->next;
	*link = tile->next;
	for (int i = 0; i < AROUND; i++)
		if (tile->around[i] != &no_tile)
			tile->around[i]->around[AROUND - 1 - i] = &no_tile;
	map->count--;
	free(tile);
}

void tile_map_free(struct tile_map *map)
{
	for (struct tile *tile = tile_map_next(map, NULL), *next; tile; tile = next) {
		next = tile_map_next(map, tile);
		free(tile);
	}
	free(map->buckets);
	*map = (struct tile_map){0};
}
