#include "tally.h"

#include "base/array.h"
#include "naming.h"

#include <inttypes.h>
#include <stdio.h>

static bool copy_text(char **to, size_t *capacity, const char *text)
{
	return RESERVE(*to, *capacity, strlen(text) + 1) && memcpy(*to, text, strlen(text) + 1);
}

/* A code's key is its hash, or the next that no other code has. */
uint32_t tally_number(struct tally *tally, const char *code, struct error *error)
{
	uint64_t key = 0;
	uint32_t number;

	for (const char *at = code; *at; at++)
		key = (key ^ (unsigned char)*at) * 0x100000001b3;
	for (; (number = pool_find(&tally->numbers, &key, 1)); key++)
		if (strcmp(tally->lines[number].code, code) == 0)
			return number;
	struct line line = {0};

	if (RESERVE(tally->lines, tally->capacity, (size_t)tally->numbers.count + 2) &&
	    copy_text(&line.code, &(size_t){0}, code) &&
	    (number = pool_add(&tally->numbers, &key, 1, pool_hash(&key, 1)))) {
		tally->lines[number] = line;
		return number;
	}
	free(line.code);
	return fail_memory(error);
}

void tally_count(struct tally *tally, uint32_t number, const char *frame, struct error *error)
{
	struct line *const line = &tally->lines[number];

	if (!line->count) {
		if (!RESERVE(tally->counted, tally->counted_capacity, tally->counted_count + 1) ||
		    !copy_text(&line->frame, &line->frame_capacity, frame)) {
			fail_memory(error);
			return;
		}
		tally->counted[tally->counted_count++] = number;
	}
	line->count++;
}

static const struct line *sorted; /* qsort passes no context */

static int compare_lines(const void *first, const void *second)
{
	const struct line *const a = sorted + *(const uint32_t *)first;
	const struct line *const b = sorted + *(const uint32_t *)second;

	return a->count != b->count ? order(b->count, a->count) : strcmp(a->code, b->code);
}

void tally_print(struct tally *tally, bool conway)
{
	sorted = tally->lines;
	if (tally->counted_count)
		qsort(tally->counted, tally->counted_count, sizeof *tally->counted, compare_lines);
	for (size_t i = 0; i < tally->counted_count; i++) {
		struct line *const line = &tally->lines[tally->counted[i]];
		const char *const name = conway ? usual_name(line->code) : NULL;

		printf("%" PRId64 "\t%s\t%s\t%s\n", line->count, line->code, name ? name : "-",
		       line->frame);
		line->count = 0;
	}
	tally->counted_count = 0;
}

void tally_free(struct tally *tally)
{
	for (uint32_t number = 1; number <= tally->numbers.count; number++) {
		free(tally->lines[number].code);
		free(tally->lines[number].frame);
	}
	free(tally->lines);
	free(tally->counted);
	pool_free(&tally->numbers);
}
