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
#include "plane.h"

#include "array.h"
#include "number.h"

#include <string.h>

static bool list_reserve(struct tile_list *list, size_t count)
{
	struct tile **const tiles =
		array_reserve(list->tiles, &list->capacity, count, sizeof(struct tile *));

	if (tiles)
		list->tiles = tiles;
	return tiles;
}

/* Lists the tiles around this one whose bits are set for the next pass. */
static bool wake(struct plane *plane, const struct tile *tile, unsigned which)
{
	struct tile_list *const awake = &plane->awake;

	if (!list_reserve(awake, awake->count + AROUND))
		return false;
	for (; which; which &= which - 1) {
		const int i = lowest_bit(which);
		struct tile *other = tile->around[i];

		if (other == &no_tile)
			other = tile_map_get(&plane->map, tile->row + i / 3 - 1, tile->column + i % 3 - 1);
		if (!other)
			return false;
		/* The slot is kept only if the tile was asleep: no branch could predict that. */
		awake->tiles[awake->count] = other;
		awake->count += !other->awake;
		other->awake = true;
	}
	return true;
}

static bool list_all(const struct plane *plane, struct tile_list *list)
{
	list->count = 0;
	if (!list_reserve(list, plane->map.count + 1))
		return false;
	for (struct tile *tile = NULL; (tile = tile_map_next(&plane->map, tile));)
		list->tiles[list->count++] = tile;
	return true;
}

/* At another pace the past is no guide. Start again as if all cells had just appeared. */
static bool change_pace(struct plane *plane, int pace)
{
	const int past = !plane->now;

	if (!list_all(plane, &plane->stepped))
		return false;
	plane->pace = pace;
	plane->population[past] = 0;
	for (size_t i = 0; i < plane->stepped.count; i++) {
		struct tile *const tile = plane->stepped.tiles[i];

		memset(tile->sides[past], 0, sizeof tile->sides[past]);
		tile->population[past] = 0;
		if (!wake(plane, tile, tiles_reached(tile->sides[plane->now], pace) | 1U << SELF))
			return false;
	}
	return true;
}

static bool run_pass(struct plane *plane, int pace)
{
	/* Cells that have just appeared do not follow from the past, so they need a second pass. */
	const unsigned again = pace != plane->pace ? 1U << SELF : 0;

	if (again && !change_pace(plane, pace))
		return false;
	const struct tile_list list = plane->awake;

	plane->awake = (struct tile_list){plane->stepped.tiles, 0, plane->stepped.capacity};
	plane->stepped = list;
	plane->kernel->step_tiles(&plane->circuit, list.tiles, list.count, plane->now, pace);
	plane->now = !plane->now;

	for (size_t i = 0; i < list.count; i++) {
		list.tiles[i]->awake = false;
		plane->population[plane->now] += list.tiles[i]->growth;
	}
	for (size_t i = 0; i < list.count; i++)
		if (!wake(plane, list.tiles[i], list.tiles[i]->stirred | again))
			return false;
	for (size_t i = 0; i < list.count; i++) {
		struct tile *const tile = list.tiles[i];

		if (!(tile->awake | tile->population[0] | tile->population[1]))
			tile_map_remove(&plane->map, tile);
	}
	return true;
}

bool plane_advance(struct plane *plane, int64_t generations, struct error *error)
{
	while (generations > 0) {
		const int pace = (int)lesser(generations, HALO);

		if (!run_pass(plane, pace))
			return fail_memory(error);
		if (!check_population(plane_population(plane), 0, error))
			return false;
		generations -= pace;
		if (!plane->awake.count) /* then every two passes end where they began */
			generations %= 2 * (int64_t)pace;
	}
	return true;
}

bool plane_load(struct plane *plane, const struct world *world, const struct kernel *kernel)
{
	plane_free(plane);
	plane->kernel = kernel;
	plane->circuit = circuit_for(world->rule);
	for (size_t i = 0; i < world->cells.count; i++) {
		const struct span span = world->cells.spans[i];
		const int64_t row = floor_divide(span.row, TILE);

		for (uint64_t left = span.bits; left;) {
			const int first = lowest_bit(left);
			const int64_t column = floor_divide(span.column + first, TILE);
			const int64_t offset = span.column + first - column * TILE;
			const uint64_t part = left & low_bits(first + TILE - offset);
			struct tile *const tile = tile_map_get(&plane->map, row, column);

			if (!tile)
				return false;
			tile->sides[0][span.row - row * TILE] |= (uint32_t)(part >> first << (HALO + offset));
			tile->population[0] = (int16_t)(tile->population[0] + count_bits(part));
			plane->population[0] += count_bits(part);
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

bool plane_store(const struct plane *plane, struct cells *cells)
{
	struct tile_list list = {0};
	bool stored = list_all(plane, &list);

	cells->count = 0;
	if (stored)
		qsort(list.tiles, list.count, sizeof(struct tile *), compare_tiles);
	for (size_t first = 0, end = 0; stored && first < list.count; first = end) {
		while (end < list.count && list.tiles[end]->row == list.tiles[first]->row)
			end++;
		for (int row = 0; row < TILE; row++) {
			for (size_t i = first; i < end; i++) {
				const uint32_t live = list.tiles[i]->sides[plane->now][row];

				if (live && !cells_add(cells, tile_span(list.tiles[i], row, live)))
					stored = false;
			}
		}
	}
	free(list.tiles);
	return stored;
}

int64_t plane_population(const struct plane *plane)
{
	return plane->population[plane->now];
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

struct box plane_box(const struct plane *plane)
{
	struct box box = {0};

	for (const struct tile *tile = NULL; (tile = tile_map_next(&plane->map, tile));)
		if (tile->population[plane->now])
			box = box_union(box, tile_box(tile, plane->now));
	return box;
}

void plane_free(struct plane *plane)
{
	tile_map_free(&plane->map);
	free(plane->awake.tiles);
	free(plane->stepped.tiles);
	*plane = (struct plane){0};
}
