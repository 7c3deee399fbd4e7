#include "tally.h"

#include "base/array.h"
#include "base/character.h"
#include "base/number.h"
#include "interrupt.h"

#include <inttypes.h>

/* A code's key is its hash, or the next number that no other code has. Gives that key too. */
static struct tally_line *look_up(const struct tally *tally, const char *code, uint64_t *key)
{
	*key = 0;
	for (const char *at = code; *at; at++)
		*key = (*key ^ (unsigned char)*at) * 0x100000001b3; /* the FNV hash */
	for (uint32_t number; (number = pool_find(&tally->numbers, key, 1)); ++*key)
		if (strcmp(tally->lines[number - 1].code, code) == 0)
			return &tally->lines[number - 1];
	return NULL;
}

struct tally_line *tally_find(const struct tally *tally, const char *code)
{
	uint64_t key;

	return look_up(tally, code, &key);
}

static void free_line(struct tally_line line)
{
	free(line.code);
	free(line.name);
	free(line.frame);
}

struct tally_line *tally_add(struct tally *tally, const char *code, const char *name,
                             const char *frame, struct error *error)
{
	const struct tally_line line = {0, copy_text(code), copy_text(name), copy_text(frame)};
	const size_t index = tally->numbers.count;
	uint64_t key;

	look_up(tally, code, &key);
	if (!line.code || !line.name || !line.frame ||
	    !RESERVE(tally->lines, tally->capacity, index + 1) ||
	    !pool_add(&tally->numbers, &key, 1, pool_hash(&key, 1))) {
		free_line(line);
		fail_memory(error);
		return NULL;
	}
	tally->lines[index] = line;
	return &tally->lines[index];
}

static int compare_lines(const void *first, const void *second)
{
	const struct tally_line *const a = first, *const b = second;

	return a->count != b->count ? order(b->count, a->count) : strcmp(a->code, b->code);
}

void tally_print(struct tally *tally)
{
	if (tally->numbers.count)
		qsort(tally->lines, tally->numbers.count, sizeof *tally->lines, compare_lines);
	for (size_t i = 0; i < tally->numbers.count; i++) {
		const struct tally_line line = tally->lines[i];

		print_watched("%" PRId64 "\t%s\t%s\t%s\n", line.count, line.code, line.name, line.frame);
	}
	tally_free(tally);
}

void tally_free(struct tally *tally)
{
	for (size_t i = 0; i < tally->numbers.count; i++)
		free_line(tally->lines[i]);
	free(tally->lines);
	pool_free(&tally->numbers);
	*tally = (struct tally){0};
}
