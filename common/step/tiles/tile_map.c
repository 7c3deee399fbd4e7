#include "tile_map.h"

#include "base/number.h"

#include <stdlib.h>

struct tile no_tile;

static size_t bucket_of(const struct tile_map *map, int64_t row, int64_t column)
{
	const uint64_t golden = 0x9e3779b97f4a7c15;
	const uint64_t mixed = (uint64_t)row * golden + (uint64_t)column;

	return (size_t)((mixed ^ mixed >> 32) * golden >> 32) & (map->bucket_count - 1);
}

struct tile *tile_map_find(const struct tile_map *map, int64_t row, int64_t column)
{
	struct tile *tile = map->count ? map->buckets[bucket_of(map, row, column)] : NULL;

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

/* There are two buckets for each tile that there is room for. */
static bool grow(struct tile_map *map)
{
	const size_t count = map->bucket_count ? 2 * map->bucket_count : 128;
	struct tile **const all = realloc(map->all, count / 2 * sizeof(struct tile *));
	struct tile **const buckets = all ? calloc(count, sizeof(struct tile *)) : NULL;

	map->all = all ? all : map->all;
	if (!buckets)
		return false;
	free(map->buckets);
	map->buckets = buckets;
	map->bucket_count = count;
	for (size_t i = 0; i < map->count; i++)
		insert(map, all[i]);
	return true;
}

struct tile *tile_map_get(struct tile_map *map, int64_t row, int64_t column)
{
	if (map->count >= map->bucket_count / 2 && !grow(map))
		return NULL;
	struct tile *tile = tile_map_find(map, row, column);

	if (tile)
		return tile;
	tile = map->count < map->made ? map->all[map->count] : malloc(sizeof *tile);
	if (!tile)
		return NULL;
	*tile = no_tile;
	tile->row = row;
	tile->column = column;
	tile->index = (uint32_t)map->count;
	insert(map, tile);
	map->made += map->count == map->made;
	map->all[map->count++] = tile;
	for (int i = 0; i < AROUND; i++) {
		struct tile *const neighbour = tile_map_find(map, row + i / 3 - 1, column + i % 3 - 1);

		tile->around[i] = neighbour ? neighbour : &no_tile;
		if (neighbour)
			neighbour->around[AROUND - 1 - i] = tile;
	}
	return tile;
}

static int compare_tiles(const void *first, const void *second)
{
	const struct tile *const a = *(struct tile *const *)first;
	const struct tile *const b = *(struct tile *const *)second;

	return a->row != b->row ? order(a->row, b->row) : order(a->column, b->column);
}

void tile_map_sort(struct tile_map *map)
{
	if (map->count)
		qsort(map->all, map->count, sizeof(struct tile *), compare_tiles);
	for (size_t i = 0; i < map->count; i++)
		map->all[i]->index = (uint32_t)i;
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
	struct tile *const last = map->all[--map->count];

	map->all[tile->index] = last;
	last->index = tile->index;
	map->all[map->count] = tile;
}

void tile_map_clear(struct tile_map *map)
{
	for (; map->count; map->count--)
		map->buckets[bucket_of(map, map->all[map->count - 1]->row,
		                       map->all[map->count - 1]->column)] = NULL;
}

void tile_map_free(struct tile_map *map)
{
	for (size_t i = 0; i < map->made; i++)
		free(map->all[i]);
	free(map->all);
	free(map->buckets);
	*map = (struct tile_map){0};
}
