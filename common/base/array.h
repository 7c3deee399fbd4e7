/* Arrays that grow. */
#ifndef ARRAY_H
#define ARRAY_H

#include <stdint.h>
#include <stdlib.h>

/* Gives the array room for `count` items. False if memory runs out, and then it stands as it was.
 */
#define RESERVE(items, capacity, count)                                                            \
	((items) = array_grown((items), &(capacity), (count), sizeof *(items)),                        \
	 (items) && (capacity) >= (count))

static inline void *array_grown(void *items, size_t *capacity, size_t count, size_t size)
{
	if (count <= *capacity)
		return items;
	const size_t wanted = count > *capacity * 2 ? count : *capacity * 2;
	void *const grown = wanted <= SIZE_MAX / 2 / size ? realloc(items, wanted * size) : NULL;

	if (grown)
		*capacity = wanted;
	return grown ? grown : items;
}

#endif
