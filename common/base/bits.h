/* Counting and finding the bits of a word. */
#ifndef BITS_H
#define BITS_H

#include <stdint.h>

/* -DLIFE_PORTABLE builds from ISO C alone, as a compiler without these extensions would. */
#if defined(__GNUC__) && !defined(LIFE_PORTABLE)
#define HAVE_GNU_C
#endif

#ifdef HAVE_GNU_C
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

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

/* The place of the lowest 1 in a word that has one. */
static inline int lowest_bit(uint64_t word)
{
#ifdef HAVE_GNU_C
	return __builtin_ctzll(word);
#else
	return count_bits(~word & (word - 1));
#endif
}

/* The place of the highest 1 in a word that has one. */
static inline int highest_bit(uint64_t word)
{
#ifdef HAVE_GNU_C
	return 63 - __builtin_clzll(word);
#else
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
