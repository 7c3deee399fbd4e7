#include "pool.h"

#include "array.h"

uint64_t hash_bytes(const void *bytes, size_t size)
{
	const char *at = bytes;
	uint64_t hash = size, word = 0;

	for (; size >= sizeof word; size -= sizeof word, at += sizeof word) {
		memcpy(&word, at, sizeof word);
		hash = mix_hash(hash, word);
	}
	for (word = 0; size > 0; size--)
		word = word << 8 | (unsigned char)*at++;
	return mix_hash(hash, word);
}

/* If the key is not there, this leaves in `hash` what it would be filed under. */
static uint32_t look_up(const struct key_set *set, const void *key, size_t size, uint64_t *hash)
{
	*hash = hash_bytes(key, size);
	for (uint32_t number; (number = pool_find(&set->hashes, hash, 1)); ++*hash)
		if (set->copies[number].size == size &&
		    (!size || memcmp(set->copies[number].bytes, key, size) == 0))
			return number;
	return 0;
}

uint32_t key_set_find(const struct key_set *set, const void *key, size_t size)
{
	return look_up(set, key, size, &(uint64_t){0});
}

uint32_t key_set_add(struct key_set *set, const void *key, size_t size)
{
	uint64_t hash;
	uint32_t number = look_up(set, key, size, &hash);

	if (number)
		return number;
	void *const copy = malloc(size ? size : 1);

	if (copy && RESERVE(set->copies, set->capacity, (size_t)set->hashes.count + 2))
		number = pool_add(&set->hashes, &hash, 1, pool_hash(&hash, 1));
	if (!number) {
		free(copy);
		return 0;
	}
	set->copies[number] = (struct key_copy){size, size ? memcpy(copy, key, size) : copy};
	return number;
}

bool key_set_add_new(struct key_set *set, const void *key, size_t size, struct error *error)
{
	const uint32_t known = key_set_count(set), number = key_set_add(set, key, size);

	return number ? number > known : fail_memory(error);
}

void key_set_free(struct key_set *set)
{
	for (uint32_t number = 1; number <= set->hashes.count; number++)
		free(set->copies[number].bytes);
	free(set->copies);
	pool_free(&set->hashes);
	*set = (struct key_set){0};
}
