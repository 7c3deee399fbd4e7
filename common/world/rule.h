/* Birth/survival rules. */
#ifndef RULE_H
#define RULE_H

#include "error.h"

#include <stddef.h>

/* Bit n is set if a cell with n live neighbours is born, or survives. */
struct rule {
	uint16_t birth, survival;
};

#define RULE_CONWAY ((struct rule){1 << 3, 1 << 2 | 1 << 3})

/* Golly's name for Conway's rule with extra states as markings. */
#define RULE_HISTORY "lifehistory"

/* Room for any spelling of any rule on the 3x3 neighbourhood. */
enum { RULE_TEXT_SIZE = 160 };

/* Reads any usual spelling. The error names the family of a rule that is not birth/survival. */
bool rule_parse(const char *text, size_t length, struct rule *rule, struct error *error);

/* Writes the canonical spelling, such as B3/S23, and returns `text`. */
const char *rule_format(struct rule rule, char text[RULE_TEXT_SIZE]);

static inline bool rule_equal(struct rule a, struct rule b)
{
	return a.birth == b.birth && a.survival == b.survival;
}

static inline bool rule_is_conway(struct rule rule)
{
	return rule_equal(rule, RULE_CONWAY);
}

#endif
