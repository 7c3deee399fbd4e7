/*
 * A rule says whether a cell is live in the next generation, given its neighbourhood: the 3x3
 * square around it. Nine cells make 512 neighbourhoods, so every rule, however it was written,
 * becomes one table of 512 bits. A neighbourhood is a number with a bit for each live cell. Written
 * in octal, it has one digit for each row:
 *
 *     0400 0200 0100
 *     0040 0020 0010     0020 is the cell itself
 *     0004 0002 0001
 *
 * The rest of this folder converts between the table and the spellings that people use, such as
 * B3/S23 ("born with 3 live neighbours, survives with 2 or 3"). rule_parse.c reads them, and rule.c
 * writes the canonical one. hensel.c has the letters of isotropic rules such as B2-a/S12, map.c the
 * MAP spelling, and names.c names such as HighLife. Nothing here keeps state, so any thread may
 * call it.
 */
#ifndef RULE_H
#define RULE_H

#include "base/error.h"

#include <stddef.h>
#include <string.h>

struct rule {
	uint64_t table[8];
};

enum { NEIGHBOURHOODS = 512, SELF_BIT = 0020 };

/* Which cells count as neighbours. */
enum {
	MOORE = 0757,       /* all eight */
	VON_NEUMANN = 0252, /* north, west, east and south */
	HEXAGONAL = 0653,   /* all but north-east and south-west */
};

/* The table of B3/S23, Conway's Game of Life. */
#define RULE_CONWAY                                                                                \
	((struct rule){{0x177e16687ee86880, 0x01170116177e1668, 0x01170116177e1668,                    \
	                0x0001000101170116, 0x01170116177e1668, 0x0001000101170116,                    \
	                0x0001000101170116, 0x0000000000010001}})

/* Room for any spelling of any rule. */
enum { RULE_TEXT_SIZE = 160 };

/* Reads any spelling in life(5). The error names a wrong character, or an unsupported family. */
bool rule_parse(const char *text, size_t length, struct rule *rule, struct error *error);

/*
 * Whether the spelling ends in History or Super. These are Golly's variants of a rule, whose files
 * use further states to highlight some cells.
 */
bool rule_has_history(const char *text, size_t length);

/* Writes the canonical spelling, in the first family that can say the rule, and returns `text`. */
const char *rule_format(struct rule rule, char text[RULE_TEXT_SIZE]);

/*
 * Whether only the number of live neighbours matters. If so, bit n of counts[0] says that a dead
 * cell with n live neighbours is born, and bit n of counts[1] that such a live cell survives.
 */
bool rule_counts(const struct rule *rule, unsigned counts[2]);

/* Whether the rule is the same when turned or mirrored. */
bool rule_is_isotropic(const struct rule *rule);

/* Whether the centre of this neighbourhood is live in the next generation. */
static inline bool rule_lives(const struct rule *rule, unsigned neighbourhood)
{
	return rule->table[neighbourhood / 64] >> neighbourhood % 64 & 1;
}

/* Fills in one entry of a table that started as {0}. It never clears an entry. */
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
