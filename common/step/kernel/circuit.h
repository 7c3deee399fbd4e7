/*
 * The rule as a logic circuit, which is applied to many cells at once.
 *
 * A `vector` (vector.h) is one or more 64-bit words, with a different cell in each bit. Shift a row
 * by one cell each way, and each cell's left and right neighbours are in its own bit of two more
 * vectors: that is a `struct line`. A number for each cell, such as its count of neighbours, is
 * held as several vectors: one for the ones digit of all the numbers, one for their twos digit, and
 * so on. They are added with AND and XOR, as hardware does it.
 *
 * The one building block is the full adder, which adds three bits:
 *
 *     a      0 1 0 1 0 1 0 1
 *     b      0 0 1 1 0 0 1 1
 *     c      0 0 0 0 1 1 1 1
 *     ones   0 1 1 0 1 0 0 1     a ^ b ^ c
 *     twos   0 0 0 1 0 1 1 1     (a & b) | ((a ^ b) & c)
 *
 * One adder counts the three cells of a line, and a few more add three such counts. That gives the
 * count of nine cells, the cell itself and its neighbours, from which the rule follows.
 */
#ifndef CIRCUIT_H
#define CIRCUIT_H

#include "vector.h"

#define ODD(a, b, c)      ((a) ^ (b) ^ (c))                   /* 1 or 3 of them are set */
#define MAJORITY(a, b, c) (((a) & (b)) | (((a) ^ (b)) & (c))) /* 2 or 3 */

/* The live cells of one line, 0 to 3, in binary. */
struct sum {
	vector ones, twos;
};

/* The full adder. Read GATE(ODD, a, b, c) as ODD(a, b, c). */
INLINE struct sum add_three(vector a, vector b, vector c)
{
	return (struct sum){GATE(ODD, a, b, c), GATE(MAJORITY, a, b, c)};
}

INLINE struct sum add_line(struct line line)
{
	return add_three(line.left, line.right, line.cells);
}

/*
 * That is the whole idea, and a first reading can stop here. The rest adds the three lines in as
 * few operations as we could find: 17 for a vector of cells under Conway's rule, or 9 with AVX-512.
 *
 *     a a a    The sum of each line is computed once, and serves the three cells that see it.
 *     b B b    The sum of lines b and c is also computed once. With line a it gives the count
 *     c C c    for the cell B, and with line d that for C.
 *     d d d
 */

#define MIXED(a, b, c)      (((a) ^ (b)) | ((a) ^ (c))) /* 1 or 2 of them are set */
#define XOR_EITHER(a, b, c) ((a) ^ ((b) | (c)))
#define XOR_UNLESS(a, b, c) ((a) ^ ((b) & ~(c)))
#define DIFFER_OR(a, b, c)  (((a) ^ (b)) | (c))
#define BOTH_BUT(a, b, c)   ((a) & (b) & ~(c))

/* The live cells of two lines, 0 to 6. That is `ones`, and a number of twos from 0 to 3. */
struct pair_sum {
	vector ones;
	vector odd;   /* there are 1 or 3 twos */
	vector mixed; /* there are 1 or 2 twos */
};

INLINE struct pair_sum add_sums(struct sum a, struct sum b)
{
	const vector carry = a.ones & b.ones;

	return (struct pair_sum){a.ones ^ b.ones, GATE(ODD, a.twos, b.twos, carry),
	                         GATE(MIXED, a.twos, b.twos, carry)};
}

/*
 * Under Conway's rule a cell is alive next if the nine count 3, or if they count 4 and it is alive.
 * Those two counts are the ones whose half, rounded up, is 2. That half is
 *
 *     the pair's twos + third.twos + (pair.ones | third.ones)
 *
 * The last term is 0 or 1. So the half is 2 just when it is even, and its first two terms add up to
 * 1 or 2. The count is then 3 if pair.ones and third.ones differ, and else 4.
 */
INLINE vector apply_conway(struct pair_sum pair, struct sum third, vector alive)
{
	const vector odd_half = GATE(XOR_EITHER, pair.odd ^ third.twos, pair.ones, third.ones);
	const vector two_if_even = GATE(XOR_UNLESS, pair.mixed, third.twos, pair.odd);
	const vector three_or_alive = GATE(DIFFER_OR, pair.ones, third.ones, alive);

	return GATE(BOTH_BUT, two_if_even, three_or_alive, odd_half);
}

/*
 * Any other rule that counts is a polynomial in the four binary digits of the count, with AND for
 * the product and XOR for the sum (its algebraic normal form). Term n is the product of the digits
 * that are set in n. Its coefficient depends on whether the cell is alive.
 */
INLINE vector coefficient(const struct circuit *circuit, int n, vector alive)
{
	return circuit->terms[n][0] ^ (alive & circuit->terms[n][1]);
}

/* The sum of the terms n and n + 1, which differ in the ones digit, without their higher digits. */
INLINE vector two_terms(const struct circuit *circuit, int n, vector alive, vector ones)
{
	return coefficient(circuit, n, alive) ^ (ones & coefficient(circuit, n + 1, alive));
}

INLINE vector apply_counts(const struct circuit *circuit, struct pair_sum pair, struct sum third,
                           vector alive)
{
	const struct sum carried = add_three(pair.odd, third.twos, pair.ones & third.ones);
	const vector pair_fours = pair.odd ^ pair.mixed;
	const vector ones = pair.ones ^ third.ones, twos = carried.ones;
	const vector fours = pair_fours ^ carried.twos, eights = pair_fours & carried.twos;
	const vector terms_0_to_3 =
		two_terms(circuit, 0, alive, ones) ^ (twos & two_terms(circuit, 2, alive, ones));
	const vector terms_4_to_7 =
		two_terms(circuit, 4, alive, ones) ^ (twos & two_terms(circuit, 6, alive, ones));

	return terms_0_to_3 ^ (fours & terms_4_to_7) ^ (eights & two_terms(circuit, 8, alive, ones));
}

/*
 * The next generation of the cells `alive`, from the sums of their three lines. A NULL circuit
 * means Conway's rule. Callers pass that as a constant, so the test is gone once this is inlined.
 */
INLINE vector apply_rule(const struct circuit *circuit, struct pair_sum pair, struct sum third,
                         vector alive)
{
	return circuit ? apply_counts(circuit, pair, third, alive) : apply_conway(pair, third, alive);
}

#endif
