/*
 * ROW COLUMN pairs, as people type them and spreadsheets save them. A line may hold one pair,
 * several, or half of one. Above them may stand a title, a size, or the number of pairs.
 */
#ifndef PAIRS_H
#define PAIRS_H

#include "read/pattern.h"

bool read_pair_lines(struct text text, struct pattern *pattern, struct error *error);

#endif
