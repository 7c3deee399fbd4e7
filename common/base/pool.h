/*
 * A set of keys that numbers them from 1, in the order in which they come. A key is `width` words,
 * the same in every call on one pool. {0} is an empty pool.
 *
 * The keys lie in one array, and an open hash table holds their numbers. The bits of a slot that
 * no number needs hold more of the hash, so that a search seldom looks at a wrong key.
 */
#ifndef POOL_H
#define POOL_H

#include "bits.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

struct pool {
	uint64_t *keys; /* number 0 is all zeros, and is in no slot */
	uint32_t *slots;
	uint32_t count, room; /* at most half the slots are used */
	int bits;             /* there are 2^bits slots */
};

/* The most memory that a key takes, with its share of the slots. */
#define POOL_BYTES(width) (sizeof(uint64_t) * (width) + 4 * sizeof(uint32_t))

/* Doubles the room. False if memory runs out, and then the pool stands as it was. */
bool pool_grow(struct pool *pool, size_t width);

/* Fills the slots anew, after keys were moved or `count` was lowered. */
void pool_index(struct pool *pool, size_t width);

void pool_free(struct pool *pool);

static inline uint32_t pool_hash(const uint64_t *key, size_t width)
{
	uint64_t hash = 0;

	for (size_t i = 0; i < width; i++) {
		hash = (hash + key[i]) * 0x9e3779b97f4a7c15;
		hash ^= hash >> 29;
	}
	return (uint32_t)(hash * 0xbf58476d1ce4e5b9 >> 32);
}

/* Where the search for a hash starts, in a pool that has room. */
static inline uint32_t *pool_home(const struct pool *pool, uint32_t hash)
{
	return pool->slots + (hash >> (32 - pool->bits));
}

/* The slot that holds the key's number, or else the empty one where that belongs. */
static inline uint32_t *pool_slot(const struct pool *pool, const uint64_t *key, size_t width,
                                  uint32_t hash)
{
	const uint32_t mask = (UINT32_C(1) << pool->bits) - 1, tag = hash << pool->bits;

	for (uint32_t at = hash >> (32 - pool->bits);; at = (at + 1) & mask) {
		const uint32_t number = pool->slots[at] ^ tag;

		if (!pool->slots[at] ||
		    (number <= mask && memcmp(pool->keys + width * number, key, width * sizeof *key) == 0))
			return pool->slots + at;
	}
}

/* The key's number, or 0 if it is not there. */
static inline uint32_t pool_find(const struct pool *pool, const uint64_t *key, size_t width)
{
	if (!pool->count)
		return 0;
	return *pool_slot(pool, key, width, pool_hash(key, width)) & ((UINT32_C(1) << pool->bits) - 1);
}

/* The key's number, which is new if the key is. 0 if memory runs out. */
static inline uint32_t pool_add(struct pool *pool, const uint64_t *key, size_t width, uint32_t hash)
{
	if (pool->count == pool->room && !pool_grow(pool, width))
		return 0;
	uint32_t *const slot = pool_slot(pool, key, width, hash);

	if (*slot)
		return *slot ^ hash << pool->bits;
	memcpy(pool->keys + width * ++pool->count, key, width * sizeof *key);
	*slot = hash << pool->bits | pool->count;
	return pool->count;
}

#endif
