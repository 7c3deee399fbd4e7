/* The ways to combine two sets of cells. */
#ifndef COMBINE_H
#define COMBINE_H

#include <stdint.h>

enum combination { COMBINE_OR, COMBINE_AND, COMBINE_XOR, COMBINE_MINUS };

static inline uint64_t combine_bits(uint64_t a, uint64_t b, enum combination how)
{
	return how == COMBINE_OR    ? a | b
	       : how == COMBINE_AND ? a & b
	       : how == COMBINE_XOR ? a ^ b
	                            : a & ~b;
}

#endif
