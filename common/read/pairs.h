/* What telling the format needs to know of pairs. */
#ifndef PAIRS_H
#define PAIRS_H

#include <stdint.h>

/* The pairs on a line that holds nothing else but a comment; -1 for any other line. */
int64_t count_pairs(const char *line);

#endif
