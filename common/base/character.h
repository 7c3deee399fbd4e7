/* Characters in a string that is usually, but not surely, UTF-8. */
#ifndef CHARACTER_H
#define CHARACTER_H

#include <stdbool.h>
#include <stddef.h>

/* The bytes in the first character: a whole UTF-8 sequence, or else 1. */
size_t character_length(const char *text);

/* Whether the first character is one that a terminal would obey (C0, DEL or C1). */
bool is_control(const char *text);

/* Whether the string is exactly one character, and no control. */
bool is_one_character(const char *text);

/* Copies the whole characters that fit, with \t for a tab and ? for another control or stray byte.
 */
void copy_printable(char *to, size_t size, const char *text);

#endif
