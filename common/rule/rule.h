/*
 * A rule is a table of what becomes of a cell in each of the 512 neighbourhoods. In octal, the
 * digits of a neighbourhood are its rows:
 *
 *     0400 0200 0100
 *     0040 0020 0010     0020 is the cell itself
 *     0004 0002 0001
 */
#ifndef RULE_H
#define RULE_H

#include "base/error.h"

#include <stddef.h>
#include <string.h>

struct rule {
	uint64_t table[8];
};

enum { NEIGHBOURHOODS = 512, SELF_BIT = 0020, MOORE = 0757, VON_NEUMANN = 0252, HEXAGONAL = 0653 };

/* B3/S23. */
#define RULE_CONWAY                                                                                \
	((struct rule){{0x177e16687ee86880, 0x01170116177e1668, 0x01170116177e1668,                    \
	                0x0001000101170116, 0x01170116177e1668, 0x0001000101170116,                    \
	                0x0001000101170116, 0x0000000000010001}})

/* The digits of a MAP rule. */
#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* Room for any spelling of any rule. */
enum { RULE_TEXT_SIZE = 160 };

/* Reads any spelling that Golly does. The error names a wrong character, or a family that we lack.
 */
bool rule_parse(const char *text, size_t length, struct rule *rule, struct error *error);

/* Whether the spelling ends in History or Super, which mark cells with further states. */
bool rule_has_marks(const char *text, size_t length);

/* Writes the canonical spelling, in the first family that can say the rule, and returns `text`. */
const char *rule_format(struct rule rule, char text[RULE_TEXT_SIZE]);

/*
 * Whether only the number of live neighbours matters. If so, bit n of counts[0] says that a cell
 * with n is born, and of counts[1] that it survives.
 */
bool rule_counts(const struct rule *rule, unsigned counts[2]);

/* Whether the rule is the same when turned or mirrored. */
bool rule_is_isotropic(const struct rule *rule);

static inline bool rule_lives(const struct rule *rule, unsigned neighbourhood)
{
	return rule->table[neighbourhood / 64] >> neighbourhood % 64 & 1;
}

static inline void rule_set(struct rule *rule, unsigned neighbourhood, bool lives)
{
	rule->table[neighbourhood / 64] |= (uint64_t)lives << neighbourhood % 64;
}

static inline bool rule_equal(struct rule a, struct rule b)
{
	return memcmp(&a, &b, sizeof a) == 0;
}

static inline bool rule_is_conway(struct rule rule)
{
	return rule_equal(rule, RULE_CONWAY);
}

#endif
