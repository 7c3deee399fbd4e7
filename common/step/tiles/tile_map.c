#include "tiles.h"

#include "base/bits.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/* Tiles are allocated many at a time, since malloc would waste memory on aligning each one. */
struct tile_slab {
	struct tile_slab *next;
	char bytes[];
};

enum {
	FIRST_SLAB_TILES = 16, /* each later slab adds half as many tiles as there are */
	BUCKETS_PER_TILE = 2,  /* at least; with fewer, more searches follow a list */
};

/* Stands in for every missing neighbour. All threads share it, so it is never written. */
static const struct tile no_tile;

static struct tile **bucket_of(const struct tile_map *map, int64_t row, int64_t column)
{
	const uint64_t golden_ratio = 0x9e3779b97f4a7c15; /* its multiples are spread most evenly */
	const uint64_t mixed = (uint64_t)row * golden_ratio + (uint64_t)column;
	const uint64_t hash = (mixed ^ mixed >> 32) * golden_ratio >> 32;

	return map->buckets + (hash & (map->bucket_count - 1));
}

struct tile *tile_map_find(const struct tile_map *map, int64_t row, int64_t column)
{
	struct tile *tile = map->count ? *bucket_of(map, row, column) : NULL;

	while (tile && (tile->row != row || tile->column != column))
		tile = tile->next;
	return tile;
}

static void add_to_bucket(struct tile_map *map, struct tile *tile)
{
	struct tile **const bucket = bucket_of(map, tile->row, tile->column);

	tile->next = *bucket;
	*bucket = tile;
}

/* Doubles the hash table. False if memory runs out. */
static bool add_buckets(struct tile_map *map)
{
	const size_t count = map->bucket_count ? 2 * map->bucket_count : 256;
	struct tile **const buckets = calloc(count, sizeof(struct tile *));

	if (!buckets)
		return false;
	free(map->buckets);
	map->buckets = buckets;
	map->bucket_count = count;
	for (size_t i = 0; i < map->count; i++)
		add_to_bucket(map, map->all[i]);
	return true;
}

/* Adds a slab of spare tiles. False if memory runs out. */
static bool add_slab(struct tile_map *map)
{
	const size_t count = map->capacity ? map->capacity / 2 : FIRST_SLAB_TILES;
	struct tile **const all = realloc(map->all, (map->capacity + count) * sizeof(struct tile *));

	if (!all)
		return false;
	map->all = all;
	struct tile_slab *const slab =
		malloc(sizeof *slab + _Alignof(struct tile) + count * sizeof(struct tile));

	if (!slab)
		return false;
	slab->next = map->slabs;
	map->slabs = slab;
	struct tile *const first =
		(void *)(slab->bytes + -(uintptr_t)slab->bytes % _Alignof(struct tile));

	for (size_t i = 0; i < count; i++)
		all[map->capacity++] = first + i;
	return true;
}

/* Sets one of a tile's neighbours. NULL means that there is none. */
static void set_neighbour(struct tile *tile, int direction, struct tile *neighbour)
{
	const unsigned bit = 1U << direction;

	tile->around[direction] = neighbour ? neighbour : (struct tile *)&no_tile;
	tile->missing = (uint16_t)(neighbour ? tile->missing & ~bit : tile->missing | bit);
}

static int opposite(int direction)
{
	return AROUND - 1 - direction;
}

/* Makes an empty tile at a place that has none. NULL if memory runs out. */
static struct tile *add_tile(struct tile_map *map, int64_t row, int64_t column)
{
	if (map->count == map->capacity && !add_slab(map))
		return NULL;
	if (map->count * BUCKETS_PER_TILE >= map->bucket_count && !add_buckets(map))
		return NULL;
	struct tile *const tile = map->all[map->count++];

	*tile = no_tile;
	tile->row = row;
	tile->column = column;
	add_to_bucket(map, tile);
	for (int i = 0; i < AROUND; i++) {
		struct tile *const neighbour = tile_map_find(map, row + i / 3 - 1, column + i % 3 - 1);

		set_neighbour(tile, i, neighbour);
		if (neighbour)
			set_neighbour(neighbour, opposite(i), tile);
	}
	return tile;
}

struct tile *tile_map_get(struct tile_map *map, int64_t row, int64_t column)
{
	struct tile *const tile = tile_map_find(map, row, column);

	return tile ? tile : add_tile(map, row, column);
}

bool tile_map_add_around(struct tile_map *map, const struct tile *tile, unsigned set)
{
	for (set &= tile->missing; set; set &= set - 1) {
		const int i = lowest_bit(set);

		if (!add_tile(map, tile->row + i / 3 - 1, tile->column + i % 3 - 1))
			return false;
	}
	return true;
}

static int compare_places(const void *first, const void *second)
{
	const struct tile *const a = *(struct tile *const *)first;
	const struct tile *const b = *(struct tile *const *)second;

	return a->row != b->row ? order(a->row, b->row) : order(a->column, b->column);
}

void tile_map_sort(struct tile_map *map)
{
	if (map->count)
		qsort(map->all, map->count, sizeof(struct tile *), compare_places);
}

void tile_map_remove(struct tile_map *map, size_t index)
{
	struct tile *const tile = map->all[index];
	struct tile **link = bucket_of(map, tile->row, tile->column);

	while (*link != tile)
		link = &(*link)->next;
	*link = tile->next;
	for (int i = 0; i < AROUND; i++)
		if (!(tile->missing >> i & 1))
			set_neighbour(tile->around[i], opposite(i), NULL);
	map->all[index] = map->all[--map->count];
	map->all[map->count] = tile;
}

void tile_map_clear(struct tile_map *map)
{
	for (size_t i = 0; i < map->count; i++)
		*bucket_of(map, map->all[i]->row, map->all[i]->column) = NULL;
	map->count = 0;
}

void tile_map_free(struct tile_map *map)
{
	while (map->slabs) {
		struct tile_slab *const slab = map->slabs;

		map->slabs = slab->next;
		free(slab);
	}
	free(map->all);
	free(map->buckets);
	*map = (struct tile_map){0};
}
