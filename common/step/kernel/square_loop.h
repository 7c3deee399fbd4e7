/*
 * The loop for HashLife: a square of 64x64 cells goes up to 16 generations on, in registers.
 *
 * A row is one lane. Row r is lane r / DEPTH of vector r % DEPTH, so the rows below those of one
 * vector are simply the next vector. Only after the last vector do the lanes have to move.
 *
 * The cells beyond the square's edges are unknown, so the cells at its edges come out wrong. The
 * damage spreads inwards by one cell a generation, and never reaches the 32x32 cells in the middle.
 */
#ifndef SQUARE_LOOP_H
#define SQUARE_LOOP_H

#include "circuit.h"
#include "lookup.h"

enum { DEPTH = 64 / LANES }; /* the vectors of a square */

/* The sums a to d are those in circuit.h's picture. */
INLINE void square_by_counts(const struct circuit *circuit, vector rows[DEPTH], int generations)
{
	for (; generations > 0; generations--) {
		const vector after_last = LANE_AFTER(rows[0]);
		struct sum a = add_line(line_of(LANE_BEFORE(rows[DEPTH - 1])));
		struct sum b = add_line(line_of(rows[0]));

		UNROLLED
		for (int i = 0; i < DEPTH; i += 2) {
			const struct sum c = add_line(line_of(rows[i + 1]));
			const struct sum d = add_line(line_of(i + 2 < DEPTH ? rows[i + 2] : after_last));
			const struct pair b_and_c = add_sums(b, c);

			rows[i] = apply_rule(circuit, b_and_c, a, rows[i]);
			rows[i + 1] = apply_rule(circuit, b_and_c, d, rows[i + 1]);
			a = c;
			b = d;
		}
	}
}

/* It works on a copy, because indexing `rows` by a variable would force them out of registers. */
INLINE void square_by_table(const struct circuit *circuit, vector rows[DEPTH], int generations)
{
	vector old[DEPTH + 2], next[DEPTH];

	memcpy(next, rows, sizeof next);
	for (; generations > 0; generations--) {
		old[0] = LANE_BEFORE(next[DEPTH - 1]);
		memcpy(old + 1, next, sizeof next);
		old[DEPTH + 1] = LANE_AFTER(next[0]);
		for (int i = 0; i < DEPTH; i++)
			next[i] =
				apply_table(circuit, line_of(old[i]), line_of(old[i + 1]), line_of(old[i + 2]));
	}
	memcpy(rows, next, sizeof next);
}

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

static TARGET void step_square(const struct circuit *circuit, const uint64_t *const leaves[16],
                               int generations, uint64_t middle[4][4])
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

	if (circuit->kind == CIRCUIT_CONWAY)
		square_by_counts(NULL, rows, generations);
	else if (circuit->kind == CIRCUIT_COUNTS)
		square_by_counts(circuit, rows, generations);
	else
		square_by_table(circuit, rows, generations);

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

#endif
