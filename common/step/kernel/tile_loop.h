/* The loop for tiles. */
#ifndef TILE_LOOP_H
#define TILE_LOOP_H

#include "circuit.h"
#include "lookup.h"

enum { BATCH = 16 }; /* tiles stepped together: enough to keep the processor's pipeline full */

/*
 * Steps padded tiles that are stacked end to end. Here the lines of the circuit are columns.
 * What leaks in from the next row of a word or the next tile of the stack only spoils the halo.
 */
INLINE void stack_loop(const struct circuit *circuit, const uint32_t *from, uint32_t *to,
                       size_t rows)
{
	for (size_t row = 0; row < rows; row += sizeof(vector) / sizeof *from) {
		const vector alive = load(from + row);
		const struct sum line = add_three(load(from + row - 1), load(from + row + 1), alive);
		const struct sum left = {line.ones << 1, line.twos << 1};
		const struct sum right = {line.ones >> 1, line.twos >> 1};

		store(to + row, apply_rule(circuit, add_sums(left, right), line, alive));
	}
}

static TARGET void stack_by_table(const struct circuit *restrict circuit, const uint32_t *from,
                                  uint32_t *to, size_t rows)
{
	for (size_t row = 0; row < rows; row += sizeof(vector) / sizeof *from)
		store(to + row, apply_table(circuit, line_of(load(from + row - 1)),
		                            line_of(load(from + row)), line_of(load(from + row + 1))));
}

/* Joins rows of three tiles that lie side by side. */
INLINE void join_rows(uint32_t *restrict to, struct tile *const three[3], int now, int first,
                      int count)
{
	const uint32_t *const west = three[0]->sides[now] + first;
	const uint32_t *const middle = three[1]->sides[now] + first;
	const uint32_t *const east = three[2]->sides[now] + first;

	for (int row = 0; row < count; row++)
		to[row] = west[row] >> TILE | middle[row] | east[row] << TILE;
}

INLINE void gather(uint32_t *padded, const struct tile *tile, int now)
{
	join_rows(padded, tile->around + NORTH_WEST, now, TILE - HALO, HALO);
	join_rows(padded + HALO, tile->around + WEST, now, 0, TILE);
	join_rows(padded + HALO + TILE, tile->around + SOUTH_WEST, now, 0, HALO);
}

/* Counts the tile's own cells, in the generation so long before the end of the pass. */
INLINE void count_cells(const uint32_t *padded, struct tile *tile, int side, int before,
                        int64_t totals[HALO])
{
	int population = 0;

	UNROLLED
	for (int row = HALO; row < HALO + TILE; row += 2) {
		uint64_t two_rows;

		memcpy(&two_rows, padded + row, sizeof two_rows);
		population += count_bits(two_rows & ((uint64_t)OWN_BITS << 32 | OWN_BITS));
	}
	totals[before] += population - tile->population[side][before];
	tile->population[side][before] = (int16_t)population;
}

/* Writes a side of the tile, and notes how that differs from what the side held. */
INLINE void scatter(const uint32_t *restrict padded, struct tile *tile, int side, int reach)
{
	uint32_t *const cells = tile->sides[side];
	uint32_t changes[TILE];

	for (int row = 0; row < TILE; row++) {
		changes[row] = cells[row] ^ (padded[HALO + row] & OWN_BITS);
		cells[row] ^= changes[row];
	}
	/* The usual reach, as a constant, compiles to code without loops. */
	tile->stirred = reach == HALO ? tiles_reached(changes, HALO) : tiles_reached(changes, reach);
}

static TARGET void step_tiles(const struct circuit *circuit, struct tile *const *tiles,
                              size_t count, struct tile_pass pass, int64_t populations[HALO])
{
	_Alignas(64) uint32_t stacks[2][(BATCH + 2) * PADDED]; /* a tile's room spare at each end */

	for (size_t done = 0; done < count; done += BATCH) {
		const size_t batch = count - done < BATCH ? count - done : BATCH, rows = batch * PADDED;
		uint32_t *from = stacks[0] + PADDED, *to = stacks[1] + PADDED;

		from[-1] = from[rows] = to[-1] = to[rows] = 0;
		for (size_t i = 0; i < batch; i++)
			gather(from + i * PADDED, tiles[done + i], pass.now);
		for (int left = pass.generations - 1; left >= 0; left--) {
			uint32_t *const stepped = to;

			if (circuit->kind == CIRCUIT_CONWAY)
				stack_loop(NULL, from, to, rows);
			else if (circuit->kind == CIRCUIT_TABLE)
				stack_by_table(circuit, from, to, rows);
			else
				stack_loop(circuit, from, to, rows);
			to = from;
			from = stepped;
			for (size_t i = 0; i < batch && (pass.counted || !left); i++)
				count_cells(from + i * PADDED, tiles[done + i], !pass.now, left, populations);
		}
		for (size_t i = 0; i < batch; i++)
			scatter(from + i * PADDED, tiles[done + i], !pass.now, pass.generations);
	}
}

#endif
