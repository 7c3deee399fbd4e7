/* What the other readers need to know of pairs. */
#ifndef PAIRS_H
#define PAIRS_H

#include "text.h"

#define OPENING     "([{"
#define CLOSING     ")]}"
#define BETWEEN     BLANKS ",;\"'"
#define PUNCTUATION BETWEEN OPENING CLOSING

/* The pairs on a line that holds nothing else but a comment; -1 for any other line. */
int64_t count_pairs(const char *line);

/* Whether the line holds one whole number and nothing else. */
bool is_lone_number(const char *line, int64_t *number);

#endif
