/*
 * The loop for HashLife. It turns 4x4 leaves into 64 rows of 64 bits, steps those in registers, and
 * turns the middle back into leaves.
 */
#ifndef SQUARE_LOOP_H
#define SQUARE_LOOP_H

#include "register_loop.h"

enum { DEPTH = VECTORS_OF(64) }; /* row r is lane r / DEPTH of vector r % DEPTH */

/* Swaps the bits `low_parts` of b with the bits of a that lie `width` higher. */
INLINE void swap_parts(vector *a, vector *b, int width, uint64_t low_parts)
{
	const vector differ = (*a >> width ^ *b) & low_parts;

	*a ^= differ << width;
	*b ^= differ;
}

/*
 * A word of a leaf is four rows of 16 cells. Given such a word from each of four leaves side by
 * side, this makes four rows of 64 cells, and the other way: it transposes 4x4 fields of 16 bits.
 */
INLINE void transpose_fields(vector words[4])
{
	swap_parts(&words[0], &words[2], 32, 0x00000000ffffffff);
	swap_parts(&words[1], &words[3], 32, 0x00000000ffffffff);
	swap_parts(&words[0], &words[1], 16, 0x0000ffff0000ffff);
	swap_parts(&words[2], &words[3], 16, 0x0000ffff0000ffff);
}

INLINE void square_loop(const struct circuit *circuit, enum circuit_kind kind,
                        const uint64_t *const leaves[16], int generations, uint64_t middle[4][4])
{
	_Alignas(vector) uint64_t words[DEPTH][LANES];
	vector rows[DEPTH];

	/* Before the transposition, the place of row r holds a word of the leaf in column r % 4. */
	UNROLLED
	for (int lane = 0; lane < LANES; lane++) {
		UNROLLED
		for (int i = 0; i < DEPTH; i++) {
			const int row = lane * DEPTH + i;

			words[i][lane] = leaves[row / 16 * 4 + row % 4][row % 16 / 4];
		}
	}
	UNROLLED
	for (int i = 0; i < DEPTH; i++)
		rows[i] = load(words[i]);
	UNROLLED
	for (int i = 0; i < DEPTH; i += 4)
		transpose_fields(rows + i);

	for (; generations > 0; generations--)
		step_in_registers(circuit, kind, rows, 64);

	/* The middle is the rows 16 to 47 of the leaves in columns 1 and 2. */
	UNROLLED
	for (int i = 0; i < DEPTH; i += 4) {
		transpose_fields(rows + i);
		store(words[i + 1], rows[i + 1]);
		store(words[i + 2], rows[i + 2]);
	}
	UNROLLED
	for (int row = 16; row < 48; row += 4) {
		const int west = row < 32 ? 0 : 2;

		middle[west][row % 16 / 4] = words[row % DEPTH + 1][row / DEPTH];
		middle[west + 1][row % 16 / 4] = words[row % DEPTH + 2][row / DEPTH];
	}
}

static TARGET void step_square(const struct circuit *circuit, const uint64_t *const leaves[16],
                               int generations, uint64_t middle[4][4])
{
	if (circuit->kind == CIRCUIT_CONWAY)
		square_loop(circuit, CIRCUIT_CONWAY, leaves, generations, middle);
	else if (circuit->kind == CIRCUIT_COUNTS)
		square_loop(circuit, CIRCUIT_COUNTS, leaves, generations, middle);
	else
		square_loop(circuit, CIRCUIT_TABLE, leaves, generations, middle);
}

#endif
