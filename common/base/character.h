/*
 * The characters of a string that is usually UTF-8, but may hold any bytes. In UTF-8 a character
 * takes from 1 to 4 bytes.
 */
#ifndef CHARACTER_H
#define CHARACTER_H

#include <stdbool.h>
#include <stddef.h>

/* The number of bytes in the first character. A byte that is not valid UTF-8 counts as one. */
size_t character_length(const char *text);

/* Whether the first character is a control, which a terminal would obey rather than show. */
bool is_control(const char *text);

/* Whether the string is exactly one character, and not a control. */
bool is_one_character(const char *text);

/* Whether two names are equal but for letter case, blanks and hyphens. */
bool is_same_name(const char *a, const char *b);

/*
 * Makes a copy that is safe to print: a tab becomes \t, and any other control or invalid byte
 * becomes ?. If `size` bytes are too few, the copy is cut short between two characters.
 */
void copy_printable(char *to, size_t size, const char *text);

/* Like strdup, which C11 lacks. The caller frees the copy. NULL if memory runs out. */
char *copy_text(const char *text);

#endif
