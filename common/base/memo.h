/* Remembers a word for each pair of words. {0} is empty. */
#ifndef MEMO_H
#define MEMO_H

#include "array.h"
#include "pool.h"

struct memo {
	struct pool keys;
	uint64_t *values;
	size_t capacity;
};

#define MEMO_BYTES (POOL_BYTES(2) + sizeof(uint64_t))

/* Sets the value, if there is one. */
static inline bool memo_get(const struct memo *memo, uint64_t a, uint64_t b, uint64_t *value)
{
	const uint32_t number = memo->values ? pool_find(&memo->keys, (const uint64_t[]){a, b}, 2) : 0;

	if (number)
		*value = memo->values[number];
	return number;
}

/* False if memory runs out. */
static inline bool memo_put(struct memo *memo, uint64_t a, uint64_t b, uint64_t value)
{
	const uint64_t key[] = {a, b};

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
