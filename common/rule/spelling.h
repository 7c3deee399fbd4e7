/* Two kinds of spelling that rule_parse.c and rule.c leave to other files. */
#ifndef SPELLING_H
#define SPELLING_H

#include "rule.h"

/*
 * hensel.c: Hensel's notation, in which isotropic rules are written. The live neighbours of a cell
 * can lie in 51 different shapes, if turned and mirrored copies count as the same. A shape is named
 * by its number of live neighbours and a letter. These are the six shapes of two neighbours:
 *
 *     2a      2c      2e      2i      2k      2n
 *     oo.     o.o     .o.     ...     o..     ..o
 *     .+.     .+.     o+.     o+o     .+o     .+.
 *     ...     ...     ...     ...     ...     o..
 */

/* The letters for `count` live neighbours, in order. 0 and 8 have one shape each, and no letter. */
const char *shape_letters(int count);

/*
 * The shape of a neighbourhood (see rule.h), as the index of its letter in shape_letters(), or 0 if
 * it has no letter. The centre cell does not matter.
 */
int shape_of(unsigned neighbourhood);

/*
 * map.c: the MAP spelling, which can say any rule: "MAP", then the rule's table in base64, six
 * entries to a digit, starting from the high bit of the first digit.
 */

/* Whether a MAP can have this many digits. */
bool is_map_length(size_t length);

/* Reads the digits after "MAP" into an empty rule. The error's text is to follow "rule ... is". */
bool map_parse(const char *digits, size_t length, struct rule *rule, struct error *error);

/* Writes "MAP" and 86 digits. */
void map_format(const struct rule *rule, char text[RULE_TEXT_SIZE]);

/* names.c: the names of well-known rules, and of the families that we cannot run. */

/* Both take a spelling in lower case, and return NULL if it is no such thing. */

/* The births and survivals of a rule such as highlife: "b36/s23". */
const char *named_rule(const char *spelling);

/* For a spelling that could not be read: a phrase such as "a Generations rule", for the message. */
const char *unsupported_family(const char *spelling);

#endif
