/* Counting and finding the bits of a 64-bit word. Bit 0 is the least significant. */
#ifndef BITS_H
#define BITS_H

#include <stdint.h>

/* -DLIFE_PORTABLE builds from ISO C alone, as a compiler without these extensions would. */
#if defined(__GNUC__) && !defined(LIFE_PORTABLE)
#define HAVE_GNU_C
#endif

/* Asks the processor to start loading this memory into its cache. It affects only speed. */
#ifdef HAVE_GNU_C
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

/* Has the compiler write out each round of the short loop that follows. */
#ifdef HAVE_GNU_C
#define UNROLLED _Pragma("GCC unroll 16")
#else
#define UNROLLED
#endif

/* How many bits are 1. */
static inline int count_bits(uint64_t word)
{
#ifdef HAVE_GNU_C
	return __builtin_popcountll(word);
#else
	/* Add neighbouring fields of 1, 2 and 4 bits, then all the bytes at once. */
	word -= word >> 1 & 0x5555555555555555;
	word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
	word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
	return (int)(word * 0x0101010101010101 >> 56);
#endif
}

/* The index of the lowest bit that is 1. The word must not be 0. */
static inline int lowest_bit(uint64_t word)
{
#ifdef HAVE_GNU_C
	return __builtin_ctzll(word);
#else
	/* This has a 1 for each 0 below that bit: 10100 gives 00011. */
	return count_bits(~word & (word - 1));
#endif
}

/* The index of the highest bit that is 1. The word must not be 0. */
static inline int highest_bit(uint64_t word)
{
#ifdef HAVE_GNU_C
	return 63 - __builtin_clzll(word);
#else
	/* Copy that bit into all lower ones: 10100 gives 11111. */
	for (int shift = 1; shift < 64; shift *= 2)
		word |= word >> shift;
	return count_bits(word) - 1;
#endif
}

/* A word whose lowest `count` bits are 1. The count may be below 0 or above 64. */
static inline uint64_t low_bits(int64_t count)
{
	if (count >= 64)
		return UINT64_MAX;
	return count > 0 ? (UINT64_C(1) << count) - 1 : 0;
}

#endif
