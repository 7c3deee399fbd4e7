#include "census.h"

#include "base/array.h"
#include "base/character.h"
#include "base/number.h"

#include <inttypes.h>

struct tally_line *tally_find(const struct tally *tally, const char *code)
{
	const uint32_t number = key_set_find(&tally->codes, code, strlen(code) + 1);

	return number ? &tally->lines[number - 1] : NULL;
}

struct tally_line *tally_add(struct tally *tally, const char *code, const char *name,
                             const char *frame, struct error *error)
{
	struct tally_line line = {.name = copy_text(name), .frame = copy_text(frame)};
	const size_t index = key_set_count(&tally->codes);

	if (!line.name || !line.frame || !RESERVE(tally->lines, tally->capacity, index + 1) ||
	    !key_set_add(&tally->codes, code, strlen(code) + 1)) {
		free(line.name);
		free(line.frame);
		fail_memory(error);
		return NULL;
	}
	line.code = tally->codes.copies[index + 1].bytes;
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
	if (key_set_count(&tally->codes))
		qsort(tally->lines, key_set_count(&tally->codes), sizeof *tally->lines, compare_lines);
	for (size_t i = 0; i < key_set_count(&tally->codes); i++) {
		const struct tally_line line = tally->lines[i];

		print_watched("%" PRId64 "\t%s\t%s\t%s\n", line.count, line.code, line.name, line.frame);
	}
	tally_free(tally);
}

void tally_free(struct tally *tally)
{
	for (size_t i = 0; i < key_set_count(&tally->codes); i++) {
		free(tally->lines[i].name);
		free(tally->lines[i].frame);
	}
	free(tally->lines);
	key_set_free(&tally->codes);
	*tally = (struct tally){0};
}
