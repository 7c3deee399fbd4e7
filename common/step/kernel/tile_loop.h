/*
 * The loop for tiles (tile.h). Each tile is gathered with its halo, stepped in registers, written
 * to its back buffer, and compared with what that held. A row of a tile is half a lane.
 *
 * Each of those stages runs over a whole batch before the next begins. So the processor can wait
 * for the memory of many tiles at once, and never reads what it has only just written.
 */
#ifndef TILE_LOOP_H
#define TILE_LOOP_H

#include "register_loop.h"

enum { TILE_VECTORS = VECTORS_OF(PADDED) };

/* A vector of rows of the middle one of three tiles, with the halo from the other two. */
INLINE vector joined_rows(struct tile *const side_by_side[3], int buffer, int first)
{
	if (first + HALVES <= HALO || first >= HALO + TILE) /* none of them is the tile's own */
		return (vector){0};
	const vector west = load(side_by_side[0]->rows[buffer] + first);
	const vector middle = load(side_by_side[1]->rows[buffer] + first);
	const vector east = load(side_by_side[2]->rows[buffer] + first);

	return halves_shifted_down(west, TILE) | middle | halves_shifted_up(east, TILE);
}

/* The same, where the first row need not be at the start of a vector. */
INLINE vector joined_rows_at(struct tile *const side_by_side[3], int buffer, int first)
{
	const int offset = (first + PADDED) % HALVES;

	return halves_from(joined_rows(side_by_side, buffer, first - offset),
	                   joined_rows(side_by_side, buffer, first - offset + HALVES), offset);
}

/* The tile with its halo. Most of these terms are known to be zero, and compile to nothing. */
INLINE void gather(vector rows[TILE_VECTORS], const struct tile *tile, int buffer)
{
	UNROLLED
	for (int i = 0; i < TILE_VECTORS; i++)
		rows[i] = joined_rows_at(tile->around + NORTH_WEST, buffer, i * HALVES + TILE) |
		          joined_rows(tile->around + WEST, buffer, i * HALVES) |
		          joined_rows_at(tile->around + SOUTH_WEST, buffer, i * HALVES - TILE);
}

/*
 * From rows in reading order to the order of register_loop.h, or back. A round puts all the even
 * rows before the odd ones, or undoes that. There is one round for 2 vectors, two for 4, and so on.
 */
INLINE void deal_rows(vector rows[TILE_VECTORS], bool undo)
{
	enum { HALF = TILE_VECTORS / 2, ROUNDS = 1 + (HALF > 1) + (HALF > 2) + (HALF > 4) };

	UNROLLED
	for (int round = 0; round < ROUNDS; round++) {
		vector old[TILE_VECTORS];

		UNROLLED
		for (int i = 0; i < TILE_VECTORS; i++)
			old[i] = rows[i];
		UNROLLED
		for (size_t i = 0; i < HALF; i++) {
			if (undo) {
				rows[2 * i] = pick_halves(old[i], old[HALF + i], 0, HALVES, 1);
				rows[2 * i + 1] = pick_halves(old[i], old[HALF + i], LANES, HALVES + LANES, 1);
			} else {
				rows[i] = pick_halves(old[2 * i], old[2 * i + 1], 0, 2, 4);
				rows[HALF + i] = pick_halves(old[2 * i], old[2 * i + 1], 1, 3, 4);
			}
		}
	}
}

/* Writes the tile's own cells to a buffer, and sets `changes` to how they differ from the old. */
INLINE void write_back(const vector rows[TILE_VECTORS], struct tile *tile, int buffer,
                       uint32_t changes[PADDED])
{
#define FOUR_TIMES(row) row, row, row, row
	static const uint32_t own_cells[PADDED] = {
		[HALO] = FOUR_TIMES(OWN_COLUMNS), FOUR_TIMES(OWN_COLUMNS), FOUR_TIMES(OWN_COLUMNS),
		FOUR_TIMES(OWN_COLUMNS),          FOUR_TIMES(OWN_COLUMNS), FOUR_TIMES(OWN_COLUMNS),
	};

	UNROLLED
	for (size_t i = 0; i < TILE_VECTORS; i++) {
		uint32_t *const to = tile->rows[buffer] + i * HALVES;
		const vector cells = rows[i] & load(own_cells + i * HALVES);

		store(changes + i * HALVES, cells ^ load(to));
		store(to, cells);
	}
}

/*
 * Steps the gathered tiles in place. Each generation of a tile must wait for the one before, so we
 * take all the tiles through one before the next. Then the processor can overlap them.
 */
INLINE void step_gathered(const struct circuit *circuit, enum circuit_kind kind,
                          vector tiles[][TILE_VECTORS], size_t count, int generations)
{
	for (int done = 0; done < generations; done++)
		for (size_t i = 0; i < count; i++)
			step_in_registers(circuit, kind, tiles[i], PADDED);
}

INLINE int count_cells(const uint32_t rows[TILE])
{
	int population = 0;

	UNROLLED
	for (int row = 0; row < TILE; row += 2)
		population += count_bits(two_rows(rows + row));
	return population;
}

static TARGET int64_t step_tiles(const struct circuit *circuit, const struct tile_batch *given)
{
	const struct tile_batch batch = *given; /* a copy, which the stores cannot change */
	const int back = !batch.front;
	vector padded[BATCH_TILES][TILE_VECTORS];
	_Alignas(vector) uint32_t changes[BATCH_TILES][PADDED];
	int64_t gain = 0;

	for (size_t i = 0; i < batch.count; i++) {
		gather(padded[i], batch.tiles[i], batch.front);
		deal_rows(padded[i], false);
	}
	if (circuit->kind == CIRCUIT_CONWAY)
		step_gathered(circuit, CIRCUIT_CONWAY, padded, batch.count, batch.generations);
	else if (circuit->kind == CIRCUIT_COUNTS)
		step_gathered(circuit, CIRCUIT_COUNTS, padded, batch.count, batch.generations);
	else
		step_gathered(circuit, CIRCUIT_TABLE, padded, batch.count, batch.generations);
	for (size_t i = 0; i < batch.count; i++) {
		deal_rows(padded[i], true);
		write_back(padded[i], batch.tiles[i], back, changes[i]);
	}
	for (size_t i = 0; i < batch.count; i++) {
		struct tile *const tile = batch.tiles[i];
		const int population = count_cells(tile_rows(tile, back));

		gain += population - tile->population[back];
		tile->population[back] = (int16_t)population;
		tile->affected = tiles_affected(changes[i] + HALO, batch.generations);
	}
	return gain;
}

#endif
