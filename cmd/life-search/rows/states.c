/*
 * Two ways to avoid searching the same thing twice.
 *
 * A pattern's mirror image is as good as the pattern. So is a later phase, and if that has the same
 * front, it is the same sequence with each group rotated. These are the symmetries of the search.
 * Of all the copies of a sequence we keep only the least, compared as in a dictionary.
 *
 * And many different beginnings come to the same state. The cache holds states from which nothing
 * was found. It keeps their rows and not only a hash, so that it is never wrong. It may forget,
 * which only costs time.
 */
#include "rows.h"

#include <stdlib.h>

enum {
	FIRST_CACHE_SIZE = 1 << 14,
	LEAST_WORK = 40,     /* a state that took fewer steps is as quickly searched again */
	STORES_PER_HIT = 16, /* with more, the cache is not worth its time */
	MOST_KEY = 3 * MOST_ROW_PERIOD + 4,
};

/* Symmetry s rotates each group by s / 2 places, and mirrors its rows if s is odd. */
static unsigned row_under(const struct row_search *search, int s, int group_start, int member)
{
	const int rotated = member + s / 2;
	const unsigned row =
		search->rows[group_start + (rotated < search->group ? rotated : rotated - search->group)];

	return s % 2 ? search->rule.mirrored[row] : row;
}

/* Compares a group under two symmetries, giving less than 0 if the first makes it less. */
static int compare_group(const struct row_search *search, int s, int t, int start)
{
	int difference = 0;

	for (int member = 0; member < search->group && !difference; member++)
		difference =
			(int)row_under(search, s, start, member) - (int)row_under(search, t, start, member);
	return difference;
}

/*
 * Rows that repeat in 1/q of the period are the same when their group is rotated by 1/q. In an
 * oscillator one and the same cell must have none of the shorter periods, unless it is a
 * completion. That only prunes: has_full_period_cell in results.c decides.
 */
static uint32_t find_subperiods(const struct row_search *search, int start, uint32_t subperiods)
{
	const int group = search->group;
	unsigned full_cells = MOST_ROWS - 1;
	uint32_t left = 0;

	for (uint64_t primes = subperiods; primes;) {
		const int prime = take_bit(&primes);
		unsigned changes = 0;

		for (int i = start; i + group / prime < start + group; i++)
			changes |= search->rows[i] ^ search->rows[i + group / prime];
		full_cells &= changes;
		left |= (uint32_t)!changes << prime;
	}
	if (motion_shifts(search->space.motion) || search->space.given)
		return left;
	return full_cells ? 0 : subperiods;
}

bool check_last_group(struct row_search *search, int i)
{
	const int start = i - search->group;
	struct place *const place = &search->places[i];

	place->symmetries = 0;
	for (uint64_t left = search->places[start].symmetries; left;) {
		const int s = take_bit(&left), difference = compare_group(search, s, 0, start);

		if (difference < 0)
			return false;
		place->symmetries |= (uint64_t)(difference == 0) << s;
	}
	place->subperiods = search->places[start].subperiods
	                        ? find_subperiods(search, start, search->places[start].subperiods)
	                        : 0;
	return true;
}

/* The symmetry that makes the state least. All its copies are cached as that one. */
static int least_copy(const struct row_search *search, int i)
{
	int least = 0;

	for (uint64_t left = search->places[search->first].symmetries; left;) {
		const int s = take_bit(&left);
		int difference = 0;

		for (int start = i - search->group; !difference && start >= i - 2 * search->period;
		     start -= search->group)
			difference = compare_group(search, s, least, start);
		least = difference < 0 ? s : least;
	}
	return least;
}

/*
 * A key is the state's rows, its `subperiods` and its cache class, padded to whole words; and then
 * the populations so far.
 */
static size_t state_length(const struct row_search *search)
{
	const size_t parts = 2 * (size_t)search->period + 3;

	return (parts + 3) / 4 * 4;
}

static size_t key_length(const struct row_search *search)
{
	return state_length(search) + (search->space.max_population < 0 ? 0 : (size_t)search->period);
}

union key {
	uint16_t parts[MOST_KEY + 4];
	uint64_t words[MOST_KEY / 4];
};

/* Returns the hash, which leaves the populations out. */
static uint32_t make_key(const struct row_search *search, int i, union key *key)
{
	const int period = search->period, group = search->group, s = least_copy(search, i);
	const size_t length = state_length(search);
	uint16_t *part = key->parts;

	key->words[length / 4 - 1] = 0;
	if (s == 0)
		memcpy(part, search->rows + i - 2 * period, 2 * (size_t)period * sizeof *part);
	else
		for (int start = i - 2 * period; start < i; start += group)
			for (int member = 0; member < group; member++)
				*part++ = (uint16_t)row_under(search, s, start, member);
	key->parts[2 * period] = (uint16_t)search->places[i].cache_class;
	key->parts[2 * period + 1] = (uint16_t)search->places[i].subperiods;
	key->parts[2 * period + 2] = (uint16_t)(search->places[i].subperiods >> 16);
	for (int k = 0; k < period && search->space.max_population >= 0; k++)
		key->parts[length + (size_t)k] =
			search->populations[i - period + k - k % group + (k + s / 2) % group];
	return pool_hash(key->words, length / 4);
}

static size_t slot_of(const struct cache *cache, uint32_t hash)
{
	return (size_t)((uint64_t)hash * cache->size >> 32);
}

static void put_entry(struct cache *cache, struct cache_slot slot, const uint16_t *key,
                      size_t length)
{
	const size_t index = slot_of(cache, slot.hash);

	cache->slots[index] = slot;
	memcpy(cache->keys + index * length, key, length * sizeof *key);
}

static bool resize(struct row_search *search, size_t size)
{
	struct cache *const cache = &search->cache;
	const struct cache old = *cache;
	const size_t length = key_length(search);

	cache->size = size < cache->most ? size : cache->most;
	cache->slots = calloc(cache->size, sizeof *cache->slots);
	cache->keys = malloc(cache->size * length * sizeof *cache->keys);
	const bool has_memory = cache->slots && cache->keys;

	for (size_t i = 0; i < old.size && has_memory; i++)
		if (old.slots[i].place)
			put_entry(cache, old.slots[i], old.keys + i * length, length);
	free(old.slots);
	free(old.keys);
	return has_memory;
}

bool cache_start(struct row_search *search, size_t bytes)
{
	search->cache.most =
		1 + bytes / (sizeof(struct cache_slot) + key_length(search) * sizeof(uint16_t));
	search->cache.least_work = LEAST_WORK;
	return resize(search, FIRST_CACHE_SIZE);
}

/*
 * Where wicks can grow, most states recur. In a search for a ship hardly any may, and then a large
 * table would only keep the processor waiting for memory. So each time that the table has taken
 * many new states, it grows if it has been of use. If not, it stores only states that took more
 * work.
 */
static bool adapt(struct row_search *search)
{
	struct cache *const cache = &search->cache;
	const bool is_of_use = cache->hits > cache->stored / STORES_PER_HIT;

	cache->stored = cache->hits = 0;
	cache->least_work =
		is_of_use ? greater(LEAST_WORK, cache->least_work / 4) : 2 * cache->least_work;
	return !is_of_use || cache->size == cache->most || resize(search, 4 * cache->size);
}

void cache_store(struct row_search *search, int i)
{
	struct cache *const cache = &search->cache;
	const struct place *const place = &search->places[i];
	union key key;

	if (search->work - place->work < cache->least_work)
		return;
	if (++cache->stored > cache->size / 2 && !adapt(search)) {
		search->out_of_memory = true;
		return;
	}
	const uint32_t hash = make_key(search, i, &key);

	put_entry(cache, (struct cache_slot){hash, (uint16_t)i, (uint8_t)place->status}, key.parts,
	          key_length(search));
}

bool cache_rules_out(struct row_search *search, int i)
{
	struct cache *const cache = &search->cache;
	union key key;
	const uint32_t hash = make_key(search, i, &key);
	const size_t index = slot_of(cache, hash);
	const struct cache_slot slot = cache->slots[index];

	if (slot.hash != hash || !slot.place)
		return false;
	const size_t length = key_length(search);
	const uint16_t *const stored = cache->keys + index * length;

	if (memcmp(stored, key.parts, state_length(search) * sizeof *stored) != 0)
		return false;
	cache->hits++;
	search->places[i].status = slot.status;
	/* A search that was cut off tells only about one that has no more length or population left. */
	bool has_more_left = i < slot.place;

	for (size_t k = state_length(search); k < length; k++)
		has_more_left |= key.parts[k] < stored[k];
	return slot.status == DEAD_END || !has_more_left;
}
