#include "tiles.h"

#include "base/array.h"
#include "base/number.h"

#include <string.h>

/*
 * A tile that falls empty is often needed again soon, so it is not removed at once. The empty ones
 * are swept away together, when the number of tiles has grown by a quarter and by this many.
 */
enum { SWEEP_SLACK = 32 };

/*
 * Wakes the `affected` set of each of up to BATCH_TILES tiles, for the pass that will read
 * `buffer`.
 *
 * Which tiles those are, and which of them are awake already, is as good as random, and a processor
 * loses much time on each `if` that it guesses wrong. So each loop writes every tile to the end of
 * its list, and moves the end on only if the tile belongs there.
 */
static bool wake_affected(struct tiles *tiles, struct tile *const *batch, size_t count, int buffer)
{
	struct tile_list *const awake = &tiles->awake;
	struct tile *affected[BATCH_TILES * AROUND];
	size_t found = 0;

	for (size_t i = 0; i < count; i++) {
		const struct tile *const tile = batch[i];
		const unsigned set = tile->affected;

		if ((set & tile->missing) && !tile_map_add_around(&tiles->map, tile, set))
			return false;
		UNROLLED
		for (int direction = 0; direction < AROUND; direction++) {
			affected[found] = tile->around[direction];
			found += set >> direction & 1;
		}
	}
	/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
	if (!RESERVE(awake->tiles, awake->capacity, awake->count + found + 1))
		return false;
	struct tile **end = awake->tiles + awake->count;

	for (size_t i = 0; i < found; i++) {
		struct tile *const tile = affected[i];

		*end = tile;
		end += !tile->awake[buffer];
		tile->awake[buffer] = true;
	}
	awake->count = (size_t)(end - awake->tiles);
	return true;
}

bool tiles_note_edit(struct tiles *tiles, struct tile *tile, const uint32_t changes[TILE])
{
	tile->edited = true;
	tile->affected = tiles_affected(changes, tiles->pass_generations);
	return wake_affected(tiles, &tile, 1, tiles->front);
}

static bool is_needed(const struct tile *tile)
{
	return tile->awake[0] || tile->awake[1] || tile->population[0] || tile->population[1];
}

static void remove_empty_tiles(struct tiles *tiles)
{
	for (size_t i = tiles->map.count; i-- > 0;)
		if (!is_needed(tiles->map.all[i]))
			tile_map_remove(&tiles->map, i);
	tiles->sweep_at = tiles->map.count + tiles->map.count / 4 + SWEEP_SLACK;
}

/*
 * The back buffers say what a pass of the old length gives, and nothing about another length.
 * So start again, as if all the cells had just been put on an empty plane.
 */
static bool change_pass_length(struct tiles *tiles, int generations)
{
	const int front = tiles->front, back = !front;
	const size_t count = tiles->map.count;

	tiles->pass_generations = generations;
	tiles->population[back] = 0;
	tiles->box_is_cached = false;
	for (size_t i = 0; i < count; i++) {
		struct tile *const tile = tiles->map.all[i];

		memset(tile->rows[back], 0, sizeof tile->rows[back]);
		tile->population[back] = 0;
		if (tile->population[front] && !tiles_note_edit(tiles, tile, tile_rows(tile, front)))
			return false;
	}
	return true;
}

/* Steps some tiles, and wakes those that their changes affect. */
static bool step_batch(struct tiles *tiles, struct tile_batch batch)
{
	const struct stepper *const stepper = tiles->stepper;
	const int back = !batch.front;

	tiles->population[back] += stepper->kernel->step_tiles(&stepper->circuit, &batch);
	for (size_t i = 0; i < batch.count; i++) {
		struct tile *const tile = batch.tiles[i];

		/*
		 * The edited buffer is now the back one. It is no pass's result, so it predicts nothing,
		 * and the tile must stay awake for one more pass.
		 */
		tile->affected = (uint16_t)(tile->affected | tile->edited << SELF);
		tile->edited = false;
		tile->awake[batch.front] = false;
	}
	return wake_affected(tiles, batch.tiles, batch.count, back);
}

static bool run_pass(struct tiles *tiles, int generations)
{
	if (generations != tiles->pass_generations && !change_pass_length(tiles, generations))
		return false;
	if (tiles->map.count >= tiles->sweep_at)
		remove_empty_tiles(tiles);
	const struct tile_list list = tiles->awake;

	tiles->awake = (struct tile_list){tiles->stepped.tiles, 0, tiles->stepped.capacity};
	tiles->stepped = list;
	for (size_t done = 0; done < list.count; done += BATCH_TILES) {
		const size_t count = list.count - done < BATCH_TILES ? list.count - done : BATCH_TILES;

		if (!step_batch(tiles,
		                (struct tile_batch){list.tiles + done, count, tiles->front, generations}))
			return false;
	}
	tiles->front = !tiles->front;
	tiles->work += (int64_t)list.count + 1;
	if (tiles->box_is_cached)
		tiles_update_cached_box(tiles);
	return true;
}

bool tiles_advance(struct tiles *tiles, int64_t *left, int64_t work)
{
	const int64_t work_before = tiles->work;

	while (*left > 0 && tiles->work - work_before < work) {
		const int generations = (int)lesser(*left, HALO);

		if (!run_pass(tiles, generations))
			return false;
		*left -= generations;
		if (tiles_asleep(tiles)) /* then every two passes end where they began */
			*left %= 2 * (int64_t)generations;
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
