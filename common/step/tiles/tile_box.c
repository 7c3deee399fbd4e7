/*
 * The box of the live cells. A caller may ask for it after every pass, and most tiles may be
 * asleep. So once it has been asked for, the box of the sleeping tiles is cached, for each buffer.
 * Then only the awake tiles have to be looked at.
 *
 * A tile that falls asleep is added to the cached box. One that changes again cannot be taken out.
 * That does no harm if it lies well inside the box. Otherwise the cache is dropped, and rebuilt.
 */
#include "tiles.h"

/* The box of a tile's live cells in one buffer. It must have some. */
static struct box box_in_tile(const struct tile *tile, int buffer)
{
	const uint32_t *const rows = tile_rows(tile, buffer);
	uint32_t live_rows = 0, live_columns = 0;

	for (int row = 0; row < TILE; row++) {
		live_rows |= (uint32_t)(rows[row] != 0) << row;
		live_columns |= rows[row];
	}
	const int top = lowest_bit(live_rows), left = lowest_bit(live_columns);

	return (struct box){tile->row * TILE + top, tile->column * TILE + left - HALO,
	                    highest_bit(live_rows) - top + 1, highest_bit(live_columns) - left + 1};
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
	const struct box square = tile_square(tile);
	const struct box wider = {square.top - 1, square.left - 1, TILE + 2, TILE + 2};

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
