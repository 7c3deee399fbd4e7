/*
 * Arrays that grow. The owner keeps a pointer, a count and a capacity, all 0 at first:
 *
 *     if (!RESERVE(list->items, list->capacity, list->count + 1))
 *         return false;
 *     list->items[list->count++] = item;
 */
#ifndef ARRAY_H
#define ARRAY_H

#include <stdint.h>
#include <stdlib.h>

/*
 * Makes room for `count` items, which must be at least 1. False if memory runs out, and then the
 * array is unchanged. It evaluates its arguments more than once.
 */
#define RESERVE(items, capacity, count)                                                            \
	((items) = array_grown((items), &(capacity), (count), sizeof *(items)),                        \
	 (items) && (capacity) >= (count))

/* The work of RESERVE. Growing to at least double keeps the total copying linear. */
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
