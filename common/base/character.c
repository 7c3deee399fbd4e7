#include "character.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

size_t character_length(const char *text)
{
	const unsigned char *const byte = (const unsigned char *)text;

	/* The first byte gives the length. Each later one must look like 10xxxxxx. */
	if (byte[0] < 0xc2 || byte[0] > 0xf4)
		return 1;
	const size_t length = byte[0] < 0xe0 ? 2 : byte[0] < 0xf0 ? 3 : 4;

	/* A character written with more bytes than it needs is invalid, and could hide a control. */
	if ((byte[0] == 0xe0 && byte[1] < 0xa0) || (byte[0] == 0xf0 && byte[1] < 0x90))
		return 1;
	for (size_t i = 1; i < length; i++)
		if ((byte[i] & 0xc0) != 0x80)
			return 1;
	return length;
}

/*
 * The controls are U+0000 to U+001F and U+007F to U+009F. UTF-8 puts 0xc2 before those from 0x80.
 */
bool is_control(const char *text)
{
	const unsigned char *const byte = (const unsigned char *)text;
	const unsigned char code = byte[0] == 0xc2 && character_length(text) == 2 ? byte[1] : byte[0];

	return code < 0x20 || (code >= 0x7f && code < 0xa0);
}

bool is_one_character(const char *text)
{
	return !is_control(text) && text[character_length(text)] == '\0';
}

bool is_same_name(const char *a, const char *b)
{
	for (;; a++, b++) {
		a += strspn(a, " -");
		b += strspn(b, " -");
		if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b))
			return *a == *b;
	}
}

void copy_printable(char *to, size_t size, const char *text)
{
	for (size_t length; *text; text += length) {
		length = character_length(text);
		const bool invalid = length == 1 && (unsigned char)*text > 0x7f;
		const char *shown = text;
		size_t count = length;

		if (invalid || is_control(text)) {
			shown = *text == '\t' ? "\\t" : "?";
			count = strlen(shown);
		}
		if (count >= size)
			break;
		memcpy(to, shown, count);
		to += count;
		size -= count;
	}
	*to = '\0';
}

char *copy_text(const char *text)
{
	const size_t size = strlen(text) + 1;
	char *const copy = malloc(size);

	return copy ? memcpy(copy, text, size) : NULL;
}
