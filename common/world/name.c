#include "name.h"

#include "base/character.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool name_escape(char spelling[NAME_SIZE], const char *name, struct error *error)
{
	char *to = spelling;

	if (strlen(name) > MAX_NAME)
		return fail(error, 0, "the name is over the limit of %d bytes", MAX_NAME);
	for (const char *at = name; *at;) {
		/* A spreadsheet would take a name that starts with one of =+-@ for a formula. */
		const bool escaped = is_control(at) || strchr(at == name ? " %=+-@" : " %", *at);

		for (size_t left = character_length(at); left > 0; left--, at++) {
			if (escaped)
				to += snprintf(to, sizeof "%XX", "%%%02X", (unsigned char)*at);
			else
				*to++ = *at;
		}
	}
	*to = '\0';
	return true;
}

bool name_normalize(char spelling[NAME_SIZE], const char *at, struct error *error)
{
	char name[MAX_NAME + 2] = "", *to = name;

	while (*at && to <= name + MAX_NAME) {
		if (at[0] == '%' && at[1] && at[2]) {
			*to++ = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
			at += 3;
		} else {
			*to++ = *at++;
		}
	}
	return name_escape(spelling, name, error);
}
