/*
 * The rule as a logic circuit. Each bit of a vector is another cell, so one AND or XOR works on up
 * to 512 cells, and a number is held as one vector for each of its binary digits.
 *
 * A cell's neighbours lie in three parallel lines:     b b b    before: 0 to 3 live
 *                                                      s . s    beside: 0 to 2
 *                                                      a a a    after:  0 to 3
 * A line's sum is worked out once, and serves the cells on both sides of it.
 *
 * The including file defines LANES, the words in a vector, and TARGET, the instructions to use.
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
#define INLINE static inline __attribute__((always_inline)) TARGET
#else
#define INLINE static inline
#endif

struct sum {
	vector ones, twos;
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

INLINE struct sum add_two(vector a, vector b)
{
	return (struct sum){a ^ b, a & b};
}

INLINE struct sum add_third(struct sum two, vector c)
{
	return (struct sum){two.ones ^ c, two.twos | (two.ones & c)};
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

/* The next generation of the cells `alive`. A NULL circuit is Conway's rule, which is shorter. */
INLINE vector apply_rule(const struct circuit *circuit, struct sum before, struct sum beside,
                         struct sum after, vector alive)
{
	/* The count is low.ones + 2 * (before.twos + after.twos + beside.twos + low.twos). */
	const struct sum low = add_third(add_two(before.ones, after.ones), beside.ones);
	const struct sum outer = add_two(before.twos, after.twos);
	const struct sum inner = add_two(beside.twos, low.twos);

	if (!circuit) {
		/* It is 2 or 3 if an odd number of those four are set, and just one pair has any. */
		const vector one_pair = (before.twos | after.twos) ^ (beside.twos | low.twos);

		return (outer.ones ^ inner.ones) & one_pair & (low.ones | alive);
	}
	const struct sum count = {low.ones, outer.ones ^ inner.ones};
	const vector fours = (outer.twos ^ inner.twos) | (outer.ones & inner.ones);
	const vector eights = outer.twos & inner.twos;

	return four_terms(circuit, 0, alive, count) ^ (fours & four_terms(circuit, 4, alive, count)) ^
	       (eights & term(circuit, 8, alive));
}

#endif
