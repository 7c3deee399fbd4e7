/*
 * Steps a small square for several generations, without touching memory. The tiles use this for
 * 32 rows of 32 bits, and HashLife for 64 rows of 64 bits.
 *
 * The rows are dealt out to the vectors like cards: with D vectors, row r is in vector r % D. So
 * the rows below those of one vector are simply the next vector. Only from the last vector to the
 * first do the rows have to move along. With 4 vectors of 3 rows:
 *
 *     vector 0    rows 0  4  8
 *     vector 1         1  5  9
 *     vector 2         2  6 10
 *     vector 3         3  7 11      and below those: 4 8 0, which is vector 0 moved along
 *
 * The cells beyond the square's edges are unknown, so the cells at its edges come out wrong. The
 * damage spreads inwards by one cell a generation, and the caller keeps only the middle. For the
 * same reason it does no harm that row 0 follows the last, or that a shift of a 64-bit lane moves a
 * bit from one 32-bit row into another.
 */
#ifndef REGISTER_LOOP_H
#define REGISTER_LOOP_H

#include "circuit.h"
#include "lookup.h"

/* The vectors that a square of this side takes. The side is 32 or 64, and always a constant. */
#define VECTORS_OF(side) ((side) * (side) / (64 * LANES))

/* Replaces each row of a vector with the one after it in that vector, or with the one before. */
INLINE vector rows_after(vector rows, int side)
{
	return halves_from(rows, rows, side / 32);
}

INLINE vector rows_before(vector rows, int side)
{
	return halves_from(rows, rows, HALVES - side / 32);
}

/* One generation. The sums a to d are those in circuit.h's picture. */
INLINE void square_by_counts(const struct circuit *circuit, vector rows[], int side)
{
	const int count = VECTORS_OF(side);
	const struct sum first = add_line(line_of(rows[0])), last = add_line(line_of(rows[count - 1]));
	const struct sum after_last = {rows_after(first.ones, side), rows_after(first.twos, side)};
	struct sum a = {rows_before(last.ones, side), rows_before(last.twos, side)}, b = first;

	UNROLLED
	for (int i = 0; i < count; i += 2) {
		const struct sum c = i + 2 < count ? add_line(line_of(rows[i + 1])) : last;
		const struct sum d = i + 2 < count ? add_line(line_of(rows[i + 2])) : after_last;
		const struct pair_sum b_and_c = add_sums(b, c);

		rows[i] = apply_rule(circuit, b_and_c, a, rows[i]);
		rows[i + 1] = apply_rule(circuit, b_and_c, d, rows[i + 1]);
		a = c;
		b = d;
	}
}

/* One generation under a rule that is a table. */
INLINE void square_by_table(const struct circuit *circuit, vector rows[], int side)
{
	const int count = VECTORS_OF(side);
	const vector after_last = rows_after(rows[0], side);
	vector above = rows_before(rows[count - 1], side);

	for (int i = 0; i < count; i++) {
		const vector middle = rows[i], below = i + 1 < count ? rows[i + 1] : after_last;

		rows[i] = apply_table(circuit, line_of(above), line_of(middle), line_of(below));
		above = middle;
	}
}

/* One generation. The kind is the circuit's, given as a constant so that the tests compile away. */
INLINE void step_in_registers(const struct circuit *circuit, enum circuit_kind kind, vector rows[],
                              int side)
{
	if (kind == CIRCUIT_TABLE)
		square_by_table(circuit, rows, side);
	else
		square_by_counts(kind == CIRCUIT_CONWAY ? NULL : circuit, rows, side);
}

#endif
