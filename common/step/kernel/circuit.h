/*
 * The rule as a logic circuit. Each bit of a vector is another cell, so one AND or XOR works on up
 * to 512 cells, and a number is held as one vector for each of its binary digits.
 *
 * The circuit counts the nine cells around and at a cell, as three parallel lines of three:
 *
 *     a a a    Each line is summed once, and serves the three cells that see it.
 *     b B b    The sum of lines b and c is worked out once too, and serves both B, with line a,
 *     c C c    and C, with line d. That makes 17 operations a cell under Conway's rule.
 *     d d d
 *
 * Where a gate can have three inputs, it makes 9.
 *
 * The including file defines LANES, the words in a vector; TARGET, the instructions to use; and
 * LANE_BEFORE and LANE_AFTER, which give each word of a vector its neighbour, round the ends.
 */
#ifndef CIRCUIT_H
#define CIRCUIT_H

#include "kernel.h"

#include <string.h>

#if LANES > 1
typedef uint64_t vector __attribute__((vector_size(8 * LANES)));
#else
typedef uint64_t vector;
#endif

#ifdef HAVE_GNU_C
#define INLINE   static inline __attribute__((always_inline)) TARGET
#define UNROLLED _Pragma("GCC unroll 16")
#else
#define INLINE static inline
#define UNROLLED
#endif

#ifndef GATE
#define GATE(function, a, b, c) function(a, b, c)
#endif

#define ODD(a, b, c)        ((a) ^ (b) ^ (c))
#define MAJORITY(a, b, c)   (((a) & (b)) | (((a) ^ (b)) & (c)))
#define MIXED(a, b, c)      (((a) ^ (b)) | ((a) ^ (c)))
#define XOR_EITHER(a, b, c) ((a) ^ ((b) | (c)))
#define XOR_UNLESS(a, b, c) ((a) ^ ((b) & ~(c)))
#define DIFFER_OR(a, b, c)  (((a) ^ (b)) | (c))
#define BOTH_BUT(a, b, c)   ((a) & (b) & ~(c))

/* The live cells of a line: 0 to 3. */
struct sum {
	vector ones, twos;
};

/* Those of two lines: 0 to 6, which is `ones` and 0 to 3 twos. */
struct pair {
	vector ones;
	vector odd;   /* 1 or 3 twos */
	vector mixed; /* 1 or 2 twos */
};

INLINE vector load(const void *from)
{
	vector cells;

	memcpy(&cells, from, sizeof cells);
	return cells;
}

INLINE void store(void *to, vector cells)
{
	memcpy(to, &cells, sizeof cells);
}

INLINE struct sum add_three(vector a, vector b, vector c)
{
	return (struct sum){GATE(ODD, a, b, c), GATE(MAJORITY, a, b, c)};
}

INLINE struct pair add_lines(struct sum a, struct sum b)
{
	const vector carry = a.ones & b.ones;

	return (struct pair){a.ones ^ b.ones, GATE(ODD, a.twos, b.twos, carry),
	                     GATE(MIXED, a.twos, b.twos, carry)};
}

/* One coefficient of the rule's polynomial, which depends on whether the cell is alive. */
INLINE vector term(const struct circuit *circuit, int n, vector alive)
{
	return circuit->terms[n][0] ^ (alive & circuit->terms[n][1]);
}

/* The terms n to n + 3, which differ in the two low digits of the count. */
INLINE vector four_terms(const struct circuit *circuit, int n, vector alive, struct sum count)
{
	const vector low = term(circuit, n, alive) ^ (count.ones & term(circuit, n + 1, alive));
	const vector high = term(circuit, n + 2, alive) ^ (count.ones & term(circuit, n + 3, alive));

	return low ^ (count.twos & high);
}

/*
 * A cell lives if the nine count 3, or 4 with itself: that is, if the count rounded up to even is
 * 4. Rounding up makes one two of any ones, so there must be exactly two twos in all. Given
 * an even number of them, that is so if the pair has 1, or has 0 and the third line has one, or
 * has 2 and the third line has none.
 */
INLINE vector apply_conway(struct pair pair, struct sum third, vector alive)
{
	const vector odd = GATE(XOR_EITHER, pair.odd ^ third.twos, pair.ones, third.ones);
	const vector two_if_even = GATE(XOR_UNLESS, pair.mixed, third.twos, pair.odd);

	return GATE(BOTH_BUT, two_if_even, GATE(DIFFER_OR, pair.ones, third.ones, alive), odd);
}

/* The next generation of the cells `alive`. A NULL circuit is Conway's rule, which is shorter. */
INLINE vector apply_rule(const struct circuit *circuit, struct pair pair, struct sum third,
                         vector alive)
{
	if (!circuit)
		return apply_conway(pair, third, alive);
	const struct sum carry = add_three(pair.odd, third.twos, pair.ones & third.ones);
	const struct sum count = {pair.ones ^ third.ones, carry.ones};
	const vector pair_fours = pair.odd ^ pair.mixed;
	const vector fours = pair_fours ^ carry.twos, eights = pair_fours & carry.twos;

	return four_terms(circuit, 0, alive, count) ^ (fours & four_terms(circuit, 4, alive, count)) ^
	       (eights & (term(circuit, 8, alive) ^ (count.ones & term(circuit, 9, alive))));
}

#endif
