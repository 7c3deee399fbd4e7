#include "pool.h"

#include <stdlib.h>

enum {
	LEAST_BITS = 6, /* a new pool has 64 slots */
	MOST_BITS = 31, /* a slot has 32 bits, and the tag needs one */
	AHEAD = 16,     /* how many slots are being loaded at once while the table is rebuilt */
};

/* Puts a key's number, which is not in the table yet, into the first free slot for its hash. */
static void insert(struct pool *pool, uint32_t number, uint32_t hash)
{
	const uint32_t mask = (UINT32_C(1) << pool->bits) - 1;
	uint32_t at = hash >> (32 - pool->bits);

	while (pool->slots[at])
		at = (at + 1) & mask;
	pool->slots[at] = hash << pool->bits | number;
}

/*
 * In a large table nearly every slot is a cache miss. So each key is hashed, and its slot is
 * prefetched, AHEAD rounds before it is inserted.
 */
void pool_index(struct pool *pool, size_t width)
{
	uint32_t hashes[AHEAD] = {0};

	memset(pool->slots, 0, sizeof *pool->slots << pool->bits);
	for (uint32_t next = 1; next <= pool->count + AHEAD; next++) {
		uint32_t *const hash = &hashes[next % AHEAD];

		if (next > AHEAD)
			insert(pool, next - AHEAD, *hash);
		if (next <= pool->count) {
			*hash = pool_hash(pool->keys + width * next, width);
			PREFETCH(pool_home(pool, *hash));
		}
	}
}

bool pool_grow(struct pool *pool, size_t width)
{
	const int bits = pool->bits ? pool->bits + 1 : LEAST_BITS;
	const size_t room = (size_t)1 << (bits - 1);

	if (bits > MOST_BITS || room >= SIZE_MAX / POOL_BYTES(width))
		return false;
	uint64_t *const keys = realloc(pool->keys, (room + 1) * width * sizeof *keys);

	if (!keys)
		return false;
	pool->keys = keys;
	memset(keys, 0, width * sizeof *keys); /* key 0 is all zeros */
	uint32_t *const slots = realloc(pool->slots, 2 * room * sizeof *slots);

	if (!slots)
		return false;
	pool->slots = slots;
	pool->room = (uint32_t)room;
	pool->bits = bits;
	pool_index(pool, width);
	return true;
}

void pool_free(struct pool *pool)
{
	free(pool->keys);
	free(pool->slots);
	*pool = (struct pool){0};
}
