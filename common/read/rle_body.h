/* The body of an RLE file: items such as 3o, b and 2$, up to a "!". */
#ifndef RLE_BODY_H
#define RLE_BODY_H

#include "pattern.h"
#include "text.h"

/*
 * Reads from the text's line on, with the first cell at `top` and `left`. It leaves that line at
 * the "!", if there is one.
 */
bool read_rle_body(struct text *text, int64_t top, int64_t left, struct pattern *pattern,
                   struct error *error);

#endif
