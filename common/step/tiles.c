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

#include "array.h"
#include "number.h"

#include <string.h>

static bool list_reserve(struct tile_list *list, size_t count)
{
	struct tile **const grown =
		array_reserve(list->tiles, &list->capacity, count, sizeof(struct tile *));

	if (grown)
		list->tiles = grown;
	return grown;
}

/* Lists the tiles around this one whose bits are set for the next pass. */
static bool wake(struct tiles *tiles, const struct tile *tile, unsigned which)
{
	struct tile_list *const awake = &tiles->awake;

	if (!list_reserve(awake, awake->count + AROUND))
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

static bool list_all(const struct tiles *tiles, struct tile_list *list)
{
	list->count = 0;
	if (!list_reserve(list, tiles->map.count + 1))
		return false;
	for (struct tile *tile = NULL; (tile = tile_map_next(&tiles->map, tile));)
		list->tiles[list->count++] = tile;
	return true;
}

/* At another pace the past is no guide. Start again as if all cells had just appeared. */
static bool change_pace(struct tiles *tiles, int pace)
{
	const int past = !tiles->now;

	if (!list_all(tiles, &tiles->stepped))
		return false;
	tiles->pace = pace;
	tiles->population[past] = 0;
	for (size_t i = 0; i < tiles->stepped.count; i++) {
		struct tile *const tile = tiles->stepped.tiles[i];

		memset(tile->sides[past], 0, sizeof tile->sides[past]);
		tile->population[past] = 0;
		if (!wake(tiles, tile, tiles_reached(tile->sides[tiles->now], pace) | 1U << SELF))
			return false;
	}
	return true;
}

static bool run_pass(struct tiles *tiles, int pace)
{
	/* Cells that have just appeared do not follow from the past, so they need a second pass. */
	const unsigned again = pace != tiles->pace ? 1U << SELF : 0;

	if (again && !change_pace(tiles, pace))
		return false;
	const struct tile_list list = tiles->awake;

	tiles->awake = (struct tile_list){tiles->stepped.tiles, 0, tiles->stepped.capacity};
	tiles->stepped = list;
	tiles->stepper->kernel->step_tiles(&tiles->stepper->circuit, list.tiles, list.count, tiles->now,
	                                   pace);
	tiles->now = !tiles->now;

	for (size_t i = 0; i < list.count; i++) {
		list.tiles[i]->awake = false;
		tiles->population[tiles->now] += list.tiles[i]->growth;
	}
	for (size_t i = 0; i < list.count; i++)
		if (!wake(tiles, list.tiles[i], list.tiles[i]->stirred | again))
			return false;
	for (size_t i = 0; i < list.count; i++) {
		struct tile *const tile = list.tiles[i];

		if (!(tile->awake | tile->population[0] | tile->population[1]))
			tile_map_remove(&tiles->map, tile);
	}
	return true;
}

bool tiles_advance(struct tiles *tiles, int64_t *left, int64_t work)
{
	for (const int64_t until = tiles->work + work; *left > 0 && tiles->work < until;) {
		const int pace = (int)lesser(*left, HALO);

		if (!run_pass(tiles, pace))
			return false;
		*left -= pace;
		tiles->work += (int64_t)tiles->stepped.count + 1;
		if (!tiles->awake.count) /* then every two passes end where they began */
			*left %= 2 * (int64_t)pace;
	}
	return true;
}

bool tiles_load(struct tiles *tiles, const struct cells *cells, size_t most,
                const struct stepper *stepper)
{
	tiles_free(tiles);
	tiles->stepper = stepper;
	for (size_t i = 0; i < cells->count; i++) {
		const struct span span = cells->spans[i];
		const int64_t row = floor_divide(span.row, TILE);

		for (uint64_t left = span.bits; left;) {
			const int first = lowest_bit(left);
			const int64_t column = floor_divide(span.column + first, TILE);
			const int64_t offset = span.column + first - column * TILE;
			const uint64_t part = left & low_bits(first + TILE - offset);
			struct tile *const tile = tile_map_get(&tiles->map, row, column);

			if (!tile || tiles->map.count > most)
				return false;
			tile->sides[0][span.row - row * TILE] |= (uint32_t)(part >> first << (HALO + offset));
			tile->population[0] = (int16_t)(tile->population[0] + count_bits(part));
			tiles->population[0] += count_bits(part);
			left ^= part;
		}
	}
	return true;
}

static struct span tile_span(const struct tile *tile, int row, uint32_t cells)
{
	return (struct span){tile->row * TILE + row, tile->column * TILE, cells >> HALO};
}

static int compare_tiles(const void *first, const void *second)
{
	const struct tile *const a = *(struct tile *const *)first;
	const struct tile *const b = *(struct tile *const *)second;

	return a->row != b->row ? order(a->row, b->row) : order(a->column, b->column);
}

bool tiles_store(const struct tiles *tiles, struct cells *cells)
{
	struct tile_list list = {0};
	bool stored = list_all(tiles, &list);

	cells->count = 0;
	if (stored)
		qsort(list.tiles, list.count, sizeof(struct tile *), compare_tiles);
	for (size_t first = 0, end = 0; stored && first < list.count; first = end) {
		while (end < list.count && list.tiles[end]->row == list.tiles[first]->row)
			end++;
		for (int row = 0; row < TILE; row++) {
			for (size_t i = first; i < end; i++) {
				const uint32_t live = list.tiles[i]->sides[tiles->now][row];

				if (live && !cells_add(cells, tile_span(list.tiles[i], row, live)))
					stored = false;
			}
		}
	}
	free(list.tiles);
	return stored;
}

int64_t tiles_population(const struct tiles *tiles)
{
	return tiles->population[tiles->now];
}

static struct box tile_box(const struct tile *tile, int side)
{
	const uint32_t *const cells = tile->sides[side];
	uint32_t columns = 0;
	int top = 0, bottom = TILE - 1;

	for (int row = 0; row < TILE; row++)
		columns |= cells[row];
	while (!cells[top])
		top++;
	while (!cells[bottom])
		bottom--;
	struct box box = span_box(tile_span(tile, top, columns));

	box.rows = bottom - top + 1;
	return box;
}

struct box tiles_box(const struct tiles *tiles)
{
	struct box box = {0};

	for (const struct tile *tile = NULL; (tile = tile_map_next(&tiles->map, tile));)
		if (tile->population[tiles->now])
			box = box_union(box, tile_box(tile, tiles->now));
	return box;
}

void tiles_free(struct tiles *tiles)
{
	tile_map_free(&tiles->map);
	free(tiles->awake.tiles);
	free(tiles->stepped.tiles);
	*tiles = (struct tiles){0};
}
