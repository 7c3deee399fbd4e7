/* The ways to combine two sets of cells: union, intersection, exclusive or, and difference. */
#ifndef COMBINE_H
#define COMBINE_H

#include <stdint.h>

enum combination { COMBINE_OR, COMBINE_AND, COMBINE_XOR, COMBINE_MINUS };

static inline uint64_t combine_bits(uint64_t a, uint64_t b, enum combination how)
{
	switch (how) {
	case COMBINE_OR:
		return a | b;
	case COMBINE_AND:
		return a & b;
	case COMBINE_XOR:
		return a ^ b;
	default:
		return a & ~b;
	}
}

#endif
