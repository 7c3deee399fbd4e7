/*
 * The box of the live cells. A caller may ask for it after every pass, and most tiles may be
 * asleep. So once it has been asked for, the box of the sleeping tiles is cached, for each buffer.
 * Then only the awake tiles have to be looked at.
 *
 * A tile that falls asleep is added to the cached box. One that changes again cannot be taken out.
 * That does no harm if it lies well inside the box. Otherwise the cache is dropped, and rebuilt.
 */
#include "tiles.h"

/* Up to this many tiles, the cache is dropped so often that it costs more than it saves. */
enum { FEW_TILES = 128 };

/* The box of the live cells in a tile's rows, of which there must be some. */
static struct box box_of_rows(const struct tile *tile, const uint32_t rows[TILE])
{
	uint32_t live_rows = 0, live_columns = 0;

	for (int row = 0; row < TILE; row++) {
		live_rows |= (uint32_t)(rows[row] != 0) << row;
		live_columns |= rows[row];
	}
	const int top = lowest_bit(live_rows), left = lowest_bit(live_columns);

	return (struct box){tile->row * TILE + top, tile->column * TILE + left - HALO,
	                    highest_bit(live_rows) - top + 1, highest_bit(live_columns) - left + 1};
}

static struct box box_in_tile(const struct tile *tile, int buffer)
{
	return box_of_rows(tile, tile_rows(tile, buffer));
}

/* The box of a tile's live cells in a part of its square. */
static struct box box_in_part(const struct tile *tile, int buffer, struct box part)
{
	const int64_t top = part.top - tile->row * TILE, left = part.left - tile->column * TILE;
	const uint32_t columns = (uint32_t)(low_bits(part.columns) << (HALO + left));
	uint32_t rows[TILE], any = 0;

	for (uint32_t row = 0; row < TILE; row++) {
		const bool inside = row - (uint32_t)top < (uint32_t)part.rows;

		rows[row] = tile_rows(tile, buffer)[row] & (inside ? columns : 0);
		any |= rows[row];
	}
	return any ? box_of_rows(tile, rows) : (struct box){0};
}

struct box tiles_box_within(const struct tiles *tiles, struct box region)
{
	struct box box = {0};

	for (size_t i = 0; i < tiles->map.count; i++) {
		const struct tile *const tile = tiles->map.all[i];

		if (!tile->population[tiles->front])
			continue;
		const struct box part = box_overlap(region, tile_square(tile));

		if (part.rows)
			box = box_union(box, box_in_part(tile, tiles->front, part));
	}
	return box;
}

/*
 * The box of the live cells in some tiles. Only the outermost tiles decide it, so it finds those
 * first, and looks at no other tile's cells.
 */
static struct box box_of_list(const struct tile_list *list, int buffer)
{
	int64_t top = INT64_MAX, bottom = INT64_MIN, left = INT64_MAX, right = INT64_MIN;
	struct box box = {0};

	for (size_t i = 0; i < list->count; i++) {
		const struct tile *const tile = list->tiles[i];

		if (tile->population[buffer]) {
			top = lesser(top, tile->row);
			bottom = greater(bottom, tile->row);
			left = lesser(left, tile->column);
			right = greater(right, tile->column);
		}
	}
	for (size_t i = 0; i < list->count; i++) {
		const struct tile *const tile = list->tiles[i];
		const bool outermost = tile->row == top || tile->row == bottom || tile->column == left ||
		                       tile->column == right;

		if (outermost && tile->population[buffer])
			box = box_union(box, box_in_tile(tile, buffer));
	}
	return box;
}

static void add_to_cached_box(struct tiles *tiles, struct tile *tile)
{
	tile->in_cached_box = tile->population[0] || tile->population[1];
	for (int buffer = 0; buffer < 2; buffer++) {
		struct box *const box = &tiles->cached_box[buffer];

		if (tile->population[buffer] && !box_holds(*box, tile_square(tile)))
			*box = box_union(*box, box_in_tile(tile, buffer));
	}
}

/* Whether the cached box would be the same whatever cells this tile had. */
static bool is_well_inside(const struct tiles *tiles, const struct tile *tile)
{
	const struct box wider = box_grown(tile_square(tile), 1);

	return box_holds(tiles->cached_box[0], wider) && box_holds(tiles->cached_box[1], wider);
}

void tiles_update_cached_box(struct tiles *tiles)
{
	for (size_t i = 0; i < tiles->stepped.count && tiles->box_is_cached; i++) {
		struct tile *const tile = tiles->stepped.tiles[i];
		const bool changed = tile->affected != 0;

		if (tile->in_cached_box && changed) {
			tile->in_cached_box = false;
			tiles->box_is_cached = is_well_inside(tiles, tile);
		} else if (!tile->in_cached_box && !tile->awake[tiles->front]) {
			add_to_cached_box(tiles, tile);
		}
	}
}

struct box tiles_box(struct tiles *tiles)
{
	if (tiles->map.count <= FEW_TILES) {
		const struct tile_list all = {tiles->map.all, .count = tiles->map.count};

		tiles->box_is_cached = false;
		return box_of_list(&all, tiles->front);
	}
	if (!tiles->box_is_cached) {
		tiles->cached_box[0] = tiles->cached_box[1] = (struct box){0};
		for (size_t i = 0; i < tiles->map.count; i++) {
			struct tile *const tile = tiles->map.all[i];

			tile->in_cached_box = false;
			if (!tile->awake[tiles->front])
				add_to_cached_box(tiles, tile);
		}
		tiles->box_is_cached = true;
	}
	return box_union(tiles->cached_box[tiles->front], box_of_list(&tiles->awake, tiles->front));
}
