/* Arrays that grow. */
#ifndef ARRAY_H
#define ARRAY_H

#include <stdint.h>
#include <stdlib.h>

/*
 * Returns the array with room for `count` items of `size` bytes, where count is above 0.
 * If memory runs out it returns NULL, and the old array stands.
 */
static inline void *array_reserve(void *items, size_t *capacity, size_t count, size_t size)
{
	if (count <= *capacity)
		return items;
	const size_t wanted = count > *capacity * 2 ? count : *capacity * 2;
	void *const grown = wanted <= SIZE_MAX / 2 / size ? realloc(items, wanted * size) : NULL;

	if (grown)
		*capacity = wanted;
	return grown;
}

#endif
