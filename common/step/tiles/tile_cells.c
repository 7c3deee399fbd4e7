/* Between tiles and spans, and the box of the cells on tiles. */
#include "tiles.h"

/* False if memory runs out, or if that takes more than `most` tiles. */
static bool toggle(struct tiles *tiles, const struct cells *cells, size_t most)
{
	const int now = tiles->pass.now;

	tiles->pass.generations = 0; /* so the next pass wakes every tile */
	tiles->boxed = false;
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
			uint32_t *const line = &tile->sides[now][span.row - row * TILE];
			const int before = count_bits(*line);

			*line ^= (uint32_t)(part >> first << (HALO + offset));
			const int gain = count_bits(*line) - before;

			tile->population[now][0] = (int16_t)(tile->population[now][0] + gain);
			tiles->population[now][0] += gain;
			left ^= part;
		}
	}
	return true;
}

bool tiles_toggle(struct tiles *tiles, const struct cells *cells)
{
	return toggle(tiles, cells, SIZE_MAX);
}

bool tiles_load(struct tiles *tiles, const struct cells *cells, size_t most,
                const struct stepper *stepper)
{
	tile_map_clear(&tiles->map);
	*tiles = (struct tiles){stepper, tiles->map, tiles->awake, .stepped = tiles->stepped};
	tiles->awake.count = 0;
	return toggle(tiles, cells, most);
}

static struct span tile_span(const struct tile *tile, int row, uint32_t cells)
{
	return (struct span){tile->row * TILE + row, tile->column * TILE, cells >> HALO};
}

bool tiles_store(struct tiles *tiles, struct cells *cells)
{
	struct tile *const *const all = tiles->map.all;

	tile_map_sort(&tiles->map);
	cells->count = 0;
	for (size_t first = 0, end = 0; first < tiles->map.count; first = end) {
		while (end < tiles->map.count && all[end]->row == all[first]->row)
			end++;
		for (int row = 0; row < TILE; row++) {
			for (size_t i = first; i < end; i++) {
				const uint32_t live = all[i]->sides[tiles->pass.now][row];

				if (live && !cells_add(cells, tile_span(all[i], row, live)))
					return false;
			}
		}
	}
	return true;
}

/* The tile's square, with so much more on each side. */
static struct box tile_square(const struct tile *tile, int more)
{
	return (struct box){tile->row * TILE - more, tile->column * TILE - more, TILE + 2 * more,
	                    TILE + 2 * more};
}

static void add_to_box(struct box *box, const struct tile *tile, int side)
{
	const uint32_t *const cells = tile->sides[side];
	uint32_t columns = 0, rows = 0;

	if (!tile->population[side][0] || box_holds(*box, tile_square(tile, 0)))
		return;
	for (int row = 0; row < TILE; row++) {
		columns |= cells[row];
		rows |= cells[row] ? UINT32_C(1) << row : 0;
	}
	struct box own = span_box(tile_span(tile, lowest_bit(rows), columns));

	own.rows = highest_bit(rows) - lowest_bit(rows) + 1;
	*box = box_union(*box, own);
}

/* A change well inside the box does not matter. One at its border means starting again. */
void tiles_mind_box(struct tiles *tiles, struct tile *tile)
{
	if (tile->resting && tile->stirred) {
		tile->resting = false;
		for (int side = 0; side < 2; side++)
			tiles->boxed = tiles->boxed && box_holds(tiles->rest[side], tile_square(tile, 1));
	} else if (!tile->resting && !tile->awake) {
		tile->resting = tile->population[0][0] || tile->population[1][0];
		for (int side = 0; side < 2; side++)
			add_to_box(&tiles->rest[side], tile, side);
	}
}

struct box tiles_box(struct tiles *tiles)
{
	if (!tiles->boxed) {
		tiles->rest[0] = tiles->rest[1] = (struct box){0};
		for (size_t i = 0; i < tiles->map.count; i++) {
			tiles->map.all[i]->resting = false;
			tiles_mind_box(tiles, tiles->map.all[i]);
		}
		tiles->boxed = true;
	}
	struct box box = tiles->rest[tiles->pass.now];

	for (size_t i = 0; i < tiles->awake.count; i++)
		add_to_box(&box, tiles->awake.tiles[i], tiles->pass.now);
	return box;
}
