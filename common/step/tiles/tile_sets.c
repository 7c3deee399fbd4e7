/* Tiles as sets of cells: the parts of tiles.h that read, unite and compare them in place. */
#include "tiles.h"

bool tiles_store_box(const struct tiles *tiles, struct box box, struct cells *cells)
{
	cells->count = 0;
	for (size_t i = 0; i < tiles->map.count; i++) {
		const struct tile *const tile = tiles->map.all[i];
		const struct box square = {tile->row * TILE, tile->column * TILE, TILE, TILE};

		if (!box_overlap(box, square).rows)
			continue;
		for (int row = 0; row < TILE; row++) {
			struct span span = {square.top + row, square.left,
			                    tile->sides[tiles->pass.now][row] >> HALO};

			if (span.bits && (span.bits = span_within(span, box)) && !cells_add(cells, span))
				return false;
		}
	}
	cells_sort(cells);
	return true;
}

bool tiles_add_stepped(struct tiles *envelope, const struct tiles *tiles)
{
	for (size_t i = 0; i < tiles->stepped.count; i++) {
		const struct tile *const from = tiles->stepped.tiles[i];

		if (!from->population[tiles->pass.now][0])
			continue;
		struct tile *const to = tile_map_get(&envelope->map, from->row, from->column);

		if (!to)
			return false;
		for (int row = 0; row < TILE; row++)
			to->sides[envelope->pass.now][row] |= from->sides[tiles->pass.now][row];
	}
	return true;
}

bool tiles_equal_union(const struct tiles *whole, const struct tiles *parts, size_t count)
{
	int64_t population = 0;

	for (size_t i = 0; i < count; i++)
		population += tiles_population(&parts[i]);
	if (population != tiles_population(whole))
		return false;
	/* With equal populations it is enough that each cell of the whole is in some part. */
	for (size_t i = 0; i < whole->map.count; i++) {
		const struct tile *const tile = whole->map.all[i];
		uint32_t missing[TILE], any = 0;

		if (!tile->population[whole->pass.now][0])
			continue;
		memcpy(missing, tile->sides[whole->pass.now], sizeof missing);
		for (const struct tiles *part = parts; part < parts + count; part++) {
			const struct tile *const same = tile_map_find(&part->map, tile->row, tile->column);

			for (int row = 0; same && row < TILE; row++)
				missing[row] &= ~same->sides[part->pass.now][row];
		}
		for (int row = 0; row < TILE; row++)
			any |= missing[row];
		if (any)
			return false;
	}
	return true;
}
