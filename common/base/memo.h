/*
 * A hash map from a pair of 64-bit words to one word. It is used for memoization: a recursive
 * function stores each result under its arguments, and so works none out twice. {0} is empty.
 */
#ifndef MEMO_H
#define MEMO_H

#include "array.h"
#include "pool.h"

struct memo {
	struct pool keys;
	uint64_t *values; /* indexed by the number that the pool gives to a key */
	size_t capacity;
};

/* The most memory that an entry takes. */
#define MEMO_BYTES (POOL_BYTES(2) + sizeof(uint64_t))

/* Whether the pair is in the map. If it is, *value is set. */
static inline bool memo_get(const struct memo *memo, uint64_t a, uint64_t b, uint64_t *value)
{
	const uint32_t number = memo->values ? pool_find(&memo->keys, (const uint64_t[]){a, b}, 2) : 0;

	if (number)
		*value = memo->values[number];
	return number;
}

/* Stores the value for a pair. False if memory runs out. */
static inline bool memo_put(struct memo *memo, uint64_t a, uint64_t b, uint64_t value)
{
	const uint64_t key[] = {a, b};

	/* Keys are numbered from 1, so a new one needs the index count + 1. */
	if (!RESERVE(memo->values, memo->capacity, (size_t)memo->keys.count + 2))
		return false;
	const uint32_t number = pool_add(&memo->keys, key, 2, pool_hash(key, 2));

	memo->values[number] = value;
	return number;
}

static inline void memo_free(struct memo *memo)
{
	pool_free(&memo->keys);
	free(memo->values);
	*memo = (struct memo){0};
}

#endif
