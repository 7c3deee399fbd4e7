/* C11 has no strdup. */
#ifndef TEXT_H
#define TEXT_H

#include <stdlib.h>
#include <string.h>

/* The caller frees the copy. NULL if memory runs out. */
static inline char *copy_text(const char *text)
{
	const size_t size = strlen(text) + 1;
	char *const copy = malloc(size);

	return copy ? memcpy(copy, text, size) : NULL;
}

#endif
