/* Makes cells of pairs, and deals with the pairs that may not be cells at all. */
#ifndef PAIR_CELLS_H
#define PAIR_CELLS_H

#include "pair_line.h"

/* Gives the pattern the world that pairs have by default. */
void start_pairs(struct pattern *pattern);

/* Adds the cell that the pair means under --xy and --base. Each is an entry of its own. */
bool add_pair(struct pair pair, int64_t line, struct pattern *pattern, struct error *error);

/* Whether the last pair was -1 -1, or 0 0 in a file that counts from 1. */
bool has_end_mark(const struct pattern *pattern);

/* Removes such a pair in a bounded world. On the plane it is a cell like any other. */
void drop_end_mark(struct pattern *pattern);

/* For a first pair that may be a size: removes it if it is outside the world. Notes it anyway. */
void settle_first_pair(struct pattern *pattern);

/* Notes what else the numbers could mean. `in_brackets` is whether the first ones stood in any. */
void note_other_meanings(struct pattern *pattern, bool in_brackets);

#endif
