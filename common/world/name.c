#include "name.h"

#include "base/character.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/*
 * Copies a name, escaping controls, and also the bytes in `awkward` or, at its start,
 * `awkward_first`.
 */
static void escape(char *to, const char *name, const char *awkward_first, const char *awkward)
{
	for (const char *at = name; *at;) {
		const bool escaped = is_control(at) || strchr(at == name ? awkward_first : awkward, *at);

		for (size_t left = character_length(at); left > 0; left--, at++) {
			if (escaped)
				to += snprintf(to, sizeof "%XX", "%%%02X", (unsigned char)*at);
			else
				*to++ = *at;
		}
	}
	*to = '\0';
}

bool name_escape(char escaped[NAME_SIZE], const char *name, struct error *error)
{
	if (strlen(name) > MAX_NAME)
		return fail(error, 0, "the name is over the limit of %d bytes", MAX_NAME);
	/* A spreadsheet would take a name that starts with one of =+-@ for a formula. */
	escape(escaped, name, " %=+-@", " %");
	return true;
}

void name_unescape(char name[UNESCAPED_NAME_SIZE], const char *escaped)
{
	const char *at = escaped;
	char *to = name;

	while (*at && to < name + UNESCAPED_NAME_SIZE - 1) {
		if (at[0] == '%' && at[1] && at[2]) {
			const char digits[] = {at[1], at[2], '\0'};

			*to++ = (char)strtol(digits, NULL, 16);
			at += 3;
		} else {
			*to++ = *at++;
		}
	}
	*to = '\0';
}

void name_readable(char readable[NAME_SIZE], const char *escaped)
{
	char name[UNESCAPED_NAME_SIZE] = "";

	name_unescape(name, escaped);
	escape(readable, name, "", "");
}
