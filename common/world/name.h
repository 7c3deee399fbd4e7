/*
 * A frame's name, which a user may choose freely. In a header or a table it must be one word that
 * can do no harm, so awkward bytes are escaped as in a URL: "My Pulsar" becomes My%20Pulsar.
 */
#ifndef NAME_H
#define NAME_H

#include "base/error.h"

enum {
	MAX_NAME = 1024,                    /* bytes, before escaping */
	NAME_SIZE = 3 * MAX_NAME + 1,       /* room for a name in which every byte is escaped */
	UNESCAPED_NAME_SIZE = MAX_NAME + 2, /* room for a byte too many, so that it can be refused */
};

/* Escapes blanks, control characters, %, and a first = + - or @. False if the name is too long. */
bool name_escape(char escaped[NAME_SIZE], const char *name, struct error *error);

/* Turns each %XX back into its byte. It checks nothing: to do that, escape the result again. */
void name_unescape(char name[UNESCAPED_NAME_SIZE], const char *escaped);

/* The name as it was typed, for a comment in a pattern file. Control characters stay escaped. */
void name_readable(char readable[NAME_SIZE], const char *escaped);

#endif
