/*
 * A vector is LANES words of 64 bits, its lanes, which the operators of C work on all at once.
 *
 * Before a kernel_*.c includes any loop, it defines:
 *
 *     LANES     1, 2, 4 or 8
 *     TARGET    the attribute that lets a function use that processor's instructions
 *
 * If the processor has the instruction, it also defines GATE (below) or SHUFFLE (lookup.h).
 */
#ifndef VECTOR_H
#define VECTOR_H

#include "kernel.h"

#include <string.h>

#if LANES > 1
typedef uint64_t vector __attribute__((vector_size(8 * LANES)));
#else
typedef uint64_t vector;
#endif

/* Applies a logic function of three vectors. AVX-512 can do any of them in one instruction. */
#ifndef GATE
#define GATE(function, a, b, c) function(a, b, c)
#endif

/* Vectors stay in registers only if the functions that pass them are inlined. */
#ifdef HAVE_GNU_C
#define INLINE static inline __attribute__((always_inline)) TARGET
#else
#define INLINE static inline
#endif

/* Each of these compiles to one instruction, and takes any address. */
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

/* A vector is also twice as many halves, of 32 bits, in the order of their addresses. */
enum { HALVES = 2 * LANES };

#if LANES > 1
typedef uint32_t halves __attribute__((vector_size(sizeof(vector))));
#endif

/* Each half >> count, on its own. */
INLINE vector halves_shifted_down(vector cells, int count)
{
#if LANES > 1
	return (vector)((halves)cells >> count);
#else
	return cells >> count & ~(low_bits(count) << (32 - count));
#endif
}

/* Each half << count. */
INLINE vector halves_shifted_up(vector cells, int count)
{
#if LANES > 1
	return (vector)((halves)cells << count);
#else
	return cells << count & ~(low_bits(count) << 32);
#endif
}

/*
 * Picks halves from a and b, which are numbered as one array. Those at the even places of the
 * result start from `even`, those at the odd places from `odd`, and both go up by `step`. With
 * constant numbers, this compiles to an instruction or two.
 */
INLINE vector pick_halves(vector a, vector b, int even, int odd, int step)
{
#if LANES == 1
	uint32_t both[2 * HALVES];

	(void)step;
	store(both, a);
	store(both + HALVES, b);
	return load((const uint32_t[HALVES]){both[even], both[odd]});
#else
	halves places = {0}, picked = {0};

	UNROLLED
	for (int i = 0; i < HALVES; i++)
		places[i] = (uint32_t)((i % 2 ? odd : even) + i / 2 * step);
#ifdef __clang__ /* which lacks the function below, but makes the same of this loop */
	UNROLLED
	for (int i = 0; i < HALVES; i++)
		picked[i] = ((halves)(places[i] < HALVES ? a : b))[places[i] % HALVES];
#else
	picked = __builtin_shuffle((halves)a, (halves)b, places);
#endif
	return (vector)picked;
#endif
}

/* The halves of a and b from `first` on. If a and b are the same, that rotates it. */
INLINE vector halves_from(vector a, vector b, int first)
{
	return pick_halves(a, b, first, first + 1, 2);
}

/* Cells of a row, and in the same bits, the neighbour to the left and to the right of each. */
struct line {
	vector left, cells, right;
};

/* For rows that fit in a lane. Column 0 is the lowest bit, so << brings in the left neighbour. */
INLINE struct line line_of(vector rows)
{
	return (struct line){rows << 1, rows, rows >> 1};
}

#endif
