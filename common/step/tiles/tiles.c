/*
 * The plane is a set of small square tiles (tile.h), which exist only where something lives or is
 * about to. A pass takes the tiles up to HALO generations on, from one of their two sides to the
 * other, so the side that is overwritten holds the cells of two passes ago.
 *
 * That gives the rule for skipping work. If nothing in reach of a tile differs from two passes ago,
 * the tile would come out as it did then, and its other side already says so. It can sleep. Blocks
 * and blinkers, which are most of what any pattern leaves behind, so cost nothing. A tile that does
 * differ wakes itself and the neighbours that the difference can reach, making them if need be.
 */
#include "tiles.h"

#include "base/array.h"
#include "base/number.h"

#include <string.h>

/* Lists the tiles around this one whose bits are set for the next pass. */
static inline bool wake(struct tiles *tiles, const struct tile *tile, unsigned which)
{
	struct tile_list *const awake = &tiles->awake;

	/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
	if (!RESERVE(awake->tiles, awake->capacity, awake->count + AROUND))
		return false;
	for (; which; which &= which - 1) {
		const int i = lowest_bit(which);
		struct tile *other = tile->around[i];

		if (other == &no_tile)
			other = tile_map_get(&tiles->map, tile->row + i / 3 - 1, tile->column + i % 3 - 1);
		if (!other)
			return false;
		/* The slot is kept only if the tile was asleep: no branch could predict that. */
		awake->tiles[awake->count] = other;
		awake->count += !other->awake;
		other->awake = true;
	}
	return true;
}

/* At another pace the past is no guide. Start again as if all cells had just appeared. */
static bool change_pace(struct tiles *tiles, int pace, bool counted)
{
	const int now = tiles->pass.now;
	const int64_t population = tiles->population[now][0];

	tiles->pass = (struct tile_pass){now, pace, counted};
	tiles->boxed = false;
	memset(tiles->population, 0, sizeof tiles->population);
	tiles->population[now][0] = population;
	for (size_t i = 0, count = tiles->map.count; i < count; i++) {
		struct tile *const tile = tiles->map.all[i];
		const int16_t own = tile->population[now][0];

		memset(tile->sides[!now], 0, sizeof tile->sides[!now]);
		memset(tile->population, 0, sizeof tile->population);
		tile->population[now][0] = own;
		if (!wake(tiles, tile, tiles_reached(tile->sides[now], pace) | 1U << SELF))
			return false;
	}
	return true;
}

static bool run_pass(struct tiles *tiles, int pace, bool counted)
{
	/* Cells that have just appeared do not follow from the past, so they need a second pass. */
	const bool again = pace != tiles->pass.generations || counted != tiles->pass.counted;

	if (again && !change_pace(tiles, pace, counted))
		return false;
	const struct tile_list list = tiles->awake;

	tiles->awake = (struct tile_list){tiles->stepped.tiles, 0, tiles->stepped.capacity};
	tiles->stepped = list;
	tiles->stepper->kernel->step_tiles(&tiles->stepper->circuit, list.tiles, list.count,
	                                   tiles->pass, tiles->population[!tiles->pass.now]);
	tiles->pass.now = !tiles->pass.now;
	tiles->work += (int64_t)list.count + 1;

	for (size_t i = 0; i < list.count; i++)
		list.tiles[i]->awake = false;
	for (size_t i = 0; i < list.count; i++)
		if (!wake(tiles, list.tiles[i], list.tiles[i]->stirred | (unsigned)again << SELF))
			return false;
	for (size_t i = 0; i < list.count; i++) {
		struct tile *const tile = list.tiles[i];

		if (tiles->boxed)
			tiles_mind_box(tiles, tile);
		if (!tile->awake &&
		    memcmp(tile->population, no_tile.population, sizeof tile->population) == 0)
			tile_map_remove(&tiles->map, tile);
	}
	return true;
}

bool tiles_advance(struct tiles *tiles, int64_t *left, int64_t work)
{
	for (const int64_t until = tiles->work + work; *left > 0 && tiles->work < until;) {
		const int pace = (int)lesser(*left, HALO);

		if (!run_pass(tiles, pace, false))
			return false;
		*left -= pace;
		if (!tiles->awake.count) /* then every two passes end where they began */
			*left %= 2 * (int64_t)pace;
	}
	return true;
}

bool tiles_record(struct tiles *tiles, int64_t generations, bool exact, int32_t *populations)
{
	while (generations > 0) {
		int pace = (int)lesser(generations, HALO);

		if (!run_pass(tiles, pace, exact))
			return false;
		for (generations -= pace; pace > 0; pace--)
			*populations++ = (int32_t)lesser(
				tiles->population[tiles->pass.now][exact ? pace - 1 : 0], INT32_MAX);
	}
	return true;
}

void tiles_free(struct tiles *tiles)
{
	tile_map_free(&tiles->map);
	free(tiles->awake.tiles);
	free(tiles->stepped.tiles);
	*tiles = (struct tiles){0};
}
