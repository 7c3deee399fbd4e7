/*
 * The MAP spelling, which can say any rule: "MAP", then the rule's table in base64, six entries to
 * a digit, starting from the high bit of the first digit.
 */
#ifndef MAP_H
#define MAP_H

#include "rule.h"

/* Whether a MAP can have this many digits. */
bool is_map_length(size_t length);

/* Reads the digits after "MAP" into an empty rule. The error's text is to follow "rule ... is". */
bool map_parse(const char *digits, size_t length, struct rule *rule, struct error *error);

/* Writes "MAP" and 86 digits. */
void map_format(const struct rule *rule, char text[RULE_TEXT_SIZE]);

#endif
