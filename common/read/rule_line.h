/* A rule as files give it: with a grid after it, as in B3/S23:T20,10, and often on a #R line. */
#ifndef RULE_LINE_H
#define RULE_LINE_H

#include "pattern.h"
#include "text.h"

/* Whether a rule that we can run starts here. */
bool is_rule(const char *at, struct rule *rule);

/* Reads a rule and its grid, and moves past them. The user's rule overrides it. */
bool read_rule(const struct text *text, const char **at, struct pattern *pattern,
               struct error *error);

/* Where the rule starts in a line such as "#R 23/3" or "#r23/3"; NULL in any other line. */
const char *rule_in_line(const char *line);

/* Takes the rule from the text's line, if that gives one. */
bool read_rule_line(const struct text *text, struct pattern *pattern, struct error *error);

/* Where such lines are only comments: notes one that gives another rule than the pattern's. */
void note_unused_rules(struct text text, struct pattern *pattern);

#endif
