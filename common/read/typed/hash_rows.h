/*
 * Pictures in which # is one of two symbols, and may be the dead one:
 *
 *     #*#
 *     ##*
 *     ***
 *
 * Most of their rows start with #, and must not be taken for comments.
 */
#ifndef HASH_ROWS_H
#define HASH_ROWS_H

#include "read/text.h"

/* One character of UTF-8, as a string. */
struct character {
	char text[5];
};

/*
 * The partner of # in such a picture: its other symbol. An empty string if the text is not such
 * a picture. That symbol is
 * `live_option` if the user gave one. Otherwise it is no digit, and no dead character: beside
 * those, # is live.
 */
struct character find_hash_partner(struct text text, const char *live_option);

/* Whether the line has no cells but # and `partner`. */
bool is_hash_row(const char *line, const char *partner);

#endif
