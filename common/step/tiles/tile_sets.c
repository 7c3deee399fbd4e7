/* Unites and compares cells while they are on tiles, which is much cheaper than listing them. */
#include "tiles.h"

#include <string.h>

bool tiles_add_stepped(struct tiles *envelope, const struct tiles *tiles)
{
	for (size_t i = 0; i < tiles->stepped.count; i++) {
		const struct tile *const from = tiles->stepped.tiles[i];

		if (!from->population[tiles->front])
			continue;
		struct tile *const to = tile_map_get(&envelope->map, from->row, from->column);
		uint32_t rows[PADDED]; /* a copy, so the compiler knows that the two do not overlap */

		if (!to)
			return false;
		memcpy(rows, from->rows[tiles->front], sizeof rows);
		for (int row = 0; row < PADDED; row++)
			to->rows[envelope->front][row] |= rows[row];
		to->population[envelope->front] = 1; /* not counted, but not empty */
	}
	return true;
}

void tiles_read_rows(const struct tiles *tiles, struct box box, uint64_t *rows, size_t stride)
{
	box.columns = lesser(box.columns, 64);
	for (int64_t i = 0; i < box.rows; i++)
		rows[(size_t)i * stride] = 0;
	for (int64_t down = floor_divide(box.top, TILE); down * TILE < box.top + box.rows; down++) {
		for (int64_t across = floor_divide(box.left, TILE); across * TILE < box.left + box.columns;
		     across++) {
			const struct tile *const tile = tile_map_find(&tiles->map, down, across);

			if (!tile || !tile->population[tiles->front])
				continue;
			const struct box part = box_overlap(box, tile_square(tile));
			const int64_t skipped = part.left - across * TILE;

			for (int64_t row = part.top; row < part.top + part.rows; row++)
				rows[(size_t)(row - box.top) * stride] |=
					(tile_span(tile, tiles->front, (int)(row - down * TILE)).bits >> skipped &
				     low_bits(part.columns))
					<< (part.left - box.left);
		}
	}
}

/* Whether each live cell in one buffer of the tile is alive in one of the parts. */
static bool is_covered(const struct tile *tile, int buffer, const struct tiles *parts, size_t count)
{
	uint32_t uncovered[PADDED], any = 0;

	memcpy(uncovered, tile->rows[buffer], sizeof uncovered);
	for (const struct tiles *part = parts; part < parts + count; part++) {
		const struct tile *const same = tile_map_find(&part->map, tile->row, tile->column);

		if (same)
			for (int row = 0; row < PADDED; row++)
				uncovered[row] &= ~same->rows[part->front][row];
	}
	for (int row = 0; row < PADDED; row++)
		any |= uncovered[row];
	return !any;
}

/* If the populations add up, it is enough that each cell of the whole is in some part. */
bool tiles_equal_union(const struct tiles *whole, const struct tiles *parts, size_t count)
{
	int64_t population = 0;

	for (size_t i = 0; i < count; i++)
		population += tiles_population(&parts[i]);
	if (population != tiles_population(whole))
		return false;
	for (size_t i = 0; i < whole->map.count; i++) {
		const struct tile *const tile = whole->map.all[i];

		if (tile->population[whole->front] && !is_covered(tile, whole->front, parts, count))
			return false;
	}
	return true;
}
