/* The two loops of a kernel, for the vector width that circuit.h was given. */
#ifndef LOOPS_H
#define LOOPS_H

#include "circuit.h"

enum { BATCH = 16 }; /* tiles stepped together: enough to keep the processor's pipeline full */

/* The cells left and right of each cell. Reading a word further along brings in the end bits. */
INLINE struct sum add_across(const uint64_t *words)
{
	const vector cells = load(words);

	return add_two(cells << 1 | load(words - 1) >> 63, cells >> 1 | load(words + 1) << 63);
}

/* Walks down each column of vectors, so that the sums of three rows stay in registers. */
INLINE void block_loop(const struct circuit *circuit, struct block block)
{
	const size_t stride = block.stride;

	for (size_t word = 0; word < block.words; word += LANES) {
		const uint64_t *from = block.from + word;
		uint64_t *to = block.to + word;
		const vector inside = load(block.inside + word);
		vector alive = load(from);
		struct sum above = add_third(add_across(from - stride), load(from - stride));
		struct sum beside = add_across(from);
		struct sum middle = add_third(beside, alive);

		for (size_t row = 0; row < block.rows; row++, to += stride) {
			from += stride;
			const vector next_alive = load(from);
			const struct sum next_beside = add_across(from);
			const struct sum below = add_third(next_beside, next_alive);

			store(to, apply_rule(circuit, above, beside, below, alive) & inside);
			above = middle;
			middle = below;
			beside = next_beside;
			alive = next_alive;
		}
	}
}

static TARGET void step_block(const struct circuit *circuit, struct block block)
{
	const struct circuit copy = *circuit; /* which the stores cannot change */

	if (copy.conway)
		block_loop(NULL, block);
	else
		block_loop(&copy, block);
}

/*
 * Steps padded tiles that are stacked end to end. Here the lines of the circuit are columns.
 * What leaks in from the next row of a word or the next tile of the stack only spoils the halo.
 */
INLINE void stack_loop(const struct circuit *circuit, const uint32_t *from, uint32_t *to,
                       size_t rows)
{
	for (size_t row = 0; row < rows; row += sizeof(vector) / sizeof *from) {
		const vector alive = load(from + row);
		const struct sum beside = add_two(load(from + row - 1), load(from + row + 1));
		const struct sum line = add_third(beside, alive);
		const struct sum left = {line.ones << 1, line.twos << 1};
		const struct sum right = {line.ones >> 1, line.twos >> 1};

		store(to + row, apply_rule(circuit, left, beside, right, alive));
	}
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

/* Writes a side of the tile, and notes how that differs from what the side held. */
INLINE void scatter(const uint32_t *restrict padded, struct tile *tile, int side, int reach)
{
	uint32_t *const cells = tile->sides[side];
	uint32_t changes[TILE];
	int population = 0;

	for (int row = 0; row < TILE; row++) {
		changes[row] = cells[row] ^ (padded[HALO + row] & OWN_BITS);
		cells[row] ^= changes[row];
	}
	for (int row = 0; row < TILE; row += 2) {
		uint64_t two_rows;

		memcpy(&two_rows, cells + row, sizeof two_rows);
		population += count_bits(two_rows);
	}
	tile->growth = (int16_t)(population - tile->population[side]);
	tile->population[side] = (int16_t)population;
	tile->stirred = tiles_reached(changes, reach);
}

static TARGET void step_tiles(const struct circuit *circuit, struct tile *const *tiles,
                              size_t count, int now, int generations)
{
	_Alignas(64) uint32_t stacks[2][(BATCH + 2) * PADDED]; /* a tile's room spare at each end */

	for (size_t done = 0; done < count; done += BATCH) {
		const size_t batch = count - done < BATCH ? count - done : BATCH, rows = batch * PADDED;
		uint32_t *from = stacks[0] + PADDED, *to = stacks[1] + PADDED;

		from[-1] = from[rows] = to[-1] = to[rows] = 0;
		for (size_t i = 0; i < batch; i++)
			gather(from + i * PADDED, tiles[done + i], now);
		for (int generation = 0; generation < generations; generation++) {
			uint32_t *const stepped = to;

			if (circuit->conway)
				stack_loop(NULL, from, to, rows);
			else
				stack_loop(circuit, from, to, rows);
			to = from;
			from = stepped;
		}
		for (size_t i = 0; i < batch; i++)
			scatter(from + i * PADDED, tiles[done + i], !now, generations);
	}
}

#endif
