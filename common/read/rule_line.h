/*
 * A rule as pattern files give it. It may have a bounded grid after a colon, as in B3/S23:T20,10 (a
 * torus 20 wide and 10 high), and it often stands on a line of its own, as in "#R 23/3".
 */
#ifndef RULE_LINE_H
#define RULE_LINE_H

#include "pattern.h"

/* Whether a rule that we can run starts here. If so, *rule is set to it. */
bool is_rule(const char *at, struct rule *rule);

/*
 * Reads a rule and its grid into the pattern, and moves *at past them. A rule or a topology that we
 * do not support is no error if the user's options replace it.
 */
bool read_rule(const char **at, int64_t line, struct pattern *pattern, struct error *error);

/* Where the rule starts in a line such as "#R 23/3" or "#r23/3"; NULL in any other line. */
const char *rule_in_line(const char *line);

/* If the text's current line is such a line, reads its rule. False only on an error. */
bool read_rule_line(const struct text *text, struct pattern *pattern, struct error *error);

/* For formats in which such lines are only comments: notes one that gives a different rule. */
void note_unused_rule(struct text text, struct pattern *pattern);

/* For Golly's formats: adds a caution if the pattern's rule gives birth with no neighbours. */
void caution_if_b0(struct pattern *pattern);

#endif
