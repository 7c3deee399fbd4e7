/*
 * A hash set that numbers its keys 1, 2, 3... as they are added. Adding a key again gives the same
 * number, so the number can stand for the key (this is called interning). A key is `width` 64-bit
 * words, and the width must be the same in every call on one pool. {0} is an empty pool.
 *
 * The keys lie in one array, in the order of their numbers. A hash table of 2^bits slots finds
 * them, by linear probing: the top bits of a key's hash choose its first slot, and the search goes
 * on from there until it finds the key or an empty slot, which is 0. A full slot holds
 *
 *     [ the other 32 - bits bits of the hash | the key's number, in `bits` bits ]
 *
 * That part of the hash, the tag, lets a search pass most wrong keys without loading them.
 */
#ifndef POOL_H
#define POOL_H

#include "bits.h"
#include "error.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

struct pool {
	uint64_t *keys; /* key n starts at keys[width * n]; key 0 is all zeros, and is in no slot */
	uint32_t *slots;
	uint32_t count; /* of keys */
	uint32_t room;  /* the keys that fit: half the number of slots, which keeps searches short */
	int bits;
};

/* The most memory that a key uses, with its share of the slots. Unused room is never touched. */
#define POOL_BYTES(width) (sizeof(uint64_t) * (width) + 4 * sizeof(uint32_t))

/* Doubles the room. False if memory runs out, and then the pool is unchanged. */
bool pool_grow(struct pool *pool, size_t width);

/* Rebuilds the hash table. Call it after moving keys or lowering `count`. */
void pool_index(struct pool *pool, size_t width);

void pool_free(struct pool *pool);

/* Multiplying by a large odd number mixes each bit into the higher ones; the shift mixes back. */
static inline uint64_t mix_hash(uint64_t hash, uint64_t word)
{
	hash = (hash + word) * 0x9e3779b97f4a7c15;
	return hash ^ hash >> 29;
}

static inline uint32_t pool_hash(const uint64_t *key, size_t width)
{
	uint64_t hash = 0;

	for (size_t i = 0; i < width; i++)
		hash = mix_hash(hash, key[i]);
	return (uint32_t)(hash * 0xbf58476d1ce4e5b9 >> 32);
}

/* The slot at which a search for this hash starts, to prefetch it. The pool must have slots. */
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
		/* If the slot has the same tag, this cancels it and leaves only the number. */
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

/*
 * Adds the key if it is new, and returns its number. `hash` is its pool_hash. 0 if out of memory.
 */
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

/*
 * The same for keys of any length in bytes, such as strings. It keeps a copy of each. {0} is empty.
 */
struct key_set {
	struct pool hashes; /* a key's hash or, if another key has that, the next number that is free */
	struct key_copy {
		size_t size;
		void *bytes;
	} * copies; /* by number */
	size_t capacity;
};

uint64_t hash_bytes(const void *bytes, size_t size);

/* The key's number, or 0 if it is not there. */
uint32_t key_set_find(const struct key_set *set, const void *key, size_t size);

/* Adds the key if it is new, and returns its number. 0 if memory runs out. */
uint32_t key_set_add(struct key_set *set, const void *key, size_t size);

/* Adds the key, and returns whether it was new. False, with the error set, if memory runs out. */
bool key_set_add_new(struct key_set *set, const void *key, size_t size, struct error *error);

static inline uint32_t key_set_count(const struct key_set *set)
{
	return set->hashes.count;
}

void key_set_free(struct key_set *set);

#endif
