/* From lists of cells (cells/cells.h) to tiles, and back. */
#include "tiles.h"

/* Toggles some cells of one row of a tile. They are given as that row would hold them. */
static bool toggle_in_tile(struct tiles *tiles, struct tile *tile, int row, uint32_t cells)
{
	uint32_t *const old = &tile->rows[tiles->front][HALO + row];
	const int gain = count_bits(cells) - (*old & cells ? 2 * count_bits(*old & cells) : 0);

	*old ^= cells;
	tile->population[tiles->front] = (int16_t)(tile->population[tiles->front] + gain);
	tiles->population[tiles->front] += gain;
	if (!tiles->pass_generations) /* the first pass wakes all tiles anyway */
		return true;
	uint32_t changes[TILE] = {0};

	changes[row] = cells;
	return tiles_note_edit(tiles, tile, changes);
}

/* False if memory runs out, or if there come to be more than `most` tiles. */
static bool toggle(struct tiles *tiles, const struct cells *cells, size_t most)
{
	tiles->box_is_cached = false;
	for (size_t i = 0; i < cells->count; i++) {
		const struct span span = cells->spans[i];
		const int64_t tile_row = floor_divide(span.row, TILE);

		/* A span crosses up to four tiles. Each round does the part in the leftmost. */
		for (uint64_t rest = span.bits; rest;) {
			const int first = lowest_bit(rest);
			const int64_t tile_column = floor_divide(span.column + first, TILE);
			const int64_t offset = span.column + first - tile_column * TILE;
			const uint64_t part = rest & low_bits(first + TILE - offset);
			struct tile *const tile = tile_map_get(&tiles->map, tile_row, tile_column);

			if (!tile || tiles->map.count > most ||
			    !toggle_in_tile(tiles, tile, (int)(span.row - tile_row * TILE),
			                    (uint32_t)(part >> first << (HALO + offset))))
				return false;
			rest ^= part;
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
	tiles->awake.count = tiles->stepped.count = 0;
	*tiles = (struct tiles){
		.stepper = stepper, .map = tiles->map, .awake = tiles->awake, .stepped = tiles->stepped};
	return toggle(tiles, cells, most);
}

/* Lists the cells of some tiles that lie side by side, from the left. */
static bool store_tile_row(struct tile *const *side_by_side, size_t count, int buffer,
                           struct cells *cells)
{
	for (int row = 0; row < TILE; row++) {
		for (size_t i = 0; i < count; i++) {
			const struct span span = tile_span(side_by_side[i], buffer, row);

			if (span.bits && !cells_add(cells, span))
				return false;
		}
	}
	return true;
}

bool tiles_store(struct tiles *tiles, struct cells *cells)
{
	struct tile *const *const all = tiles->map.all;

	tile_map_sort(&tiles->map);
	cells->count = 0;
	for (size_t first = 0, end = 0; first < tiles->map.count; first = end) {
		while (end < tiles->map.count && all[end]->row == all[first]->row)
			end++;
		if (!store_tile_row(all + first, end - first, tiles->front, cells))
			return false;
	}
	return true;
}

bool tiles_store_box(const struct tiles *tiles, struct box box, struct cells *cells)
{
	cells->count = 0;
	for (size_t i = 0; i < tiles->map.count; i++) {
		const struct tile *const tile = tiles->map.all[i];

		if (!tile->population[tiles->front] || !box_overlap(box, tile_square(tile)).rows)
			continue;
		for (int row = 0; row < TILE; row++) {
			struct span span = tile_span(tile, tiles->front, row);

			span.bits = span.bits ? span_within(span, box) : 0;
			if (span.bits && !cells_add(cells, span))
				return false;
		}
	}
	cells_sort(cells);
	return true;
}
