/*
 * A vector is LANES words of 64 bits, its lanes, which the operators of C work on all at once.
 *
 * Before a kernel_*.c includes any loop, it defines:
 *
 *     LANES             1, 2, 4 or 8
 *     TARGET            the attribute that lets a function use that processor's instructions
 *     LANE_BEFORE(v)    v with each lane replaced by the one before it, the first by the last
 *     LANE_AFTER(v)     the same the other way round
 *
 * If the processor has the instruction, it also defines GATE (circuit.h) or SHUFFLE (lookup.h).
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

/* Vectors stay in registers only if the functions are inlined and their short loops unrolled. */
#ifdef HAVE_GNU_C
#define INLINE   static inline __attribute__((always_inline)) TARGET
#define UNROLLED _Pragma("GCC unroll 16")
#else
#define INLINE static inline
#define UNROLLED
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
