/*
 * Stands in for the allocator. The allocation whose number is in FAIL_AT fails, counting from 1,
 * and makes the file "failed" to show that the run got so far.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

void *scarce_malloc(size_t size);
void *scarce_calloc(size_t count, size_t size);
void *scarce_realloc(void *memory, size_t size);

static bool fails(void)
{
	static long count;
	const char *const wanted = getenv("FAIL_AT");

	if (!wanted || ++count != strtol(wanted, NULL, 10))
		return false;
	FILE *const file = fopen("failed", "w");

	if (file)
		fclose(file);
	return true;
}

void *scarce_malloc(size_t size)
{
	return fails() ? NULL : malloc(size);
}

void *scarce_calloc(size_t count, size_t size)
{
	return fails() ? NULL : calloc(count, size);
}

void *scarce_realloc(void *memory, size_t size)
{
	return fails() ? NULL : realloc(memory, size);
}
