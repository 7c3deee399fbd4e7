/* The body of an RLE file: items such as 3o, b and 2$, up to a "!". */
#ifndef RLE_BODY_H
#define RLE_BODY_H

#include "read/pattern.h"

/*
 * The letters that stand for a live cell under a two-state rule. Besides o, A is state 1 as rules
 * with more states write it, and some old files mark special cells with x, y and z.
 */
#define LIVE_STATES "oAxyz"

/*
 * Reads from text->line on, with the first cell at `corner`. It leaves text->line at the "!", if
 * there is one.
 */
bool read_rle_body(struct text *text, struct point corner, struct pattern *pattern,
                   struct error *error);

#endif
