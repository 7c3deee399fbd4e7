/* The two parts of an RLE pattern, which rle.c finds. */
#ifndef RLE_H
#define RLE_H

#include "format.h"

/*
 * rle_header.c: the lines above an RLE body: "#CXRLE Pos=x,y Gen=n", and the header "x = W, y = H,
 * rule = R".
 */

/* What those lines say, apart from the rule and generation, which go straight into the pattern. */
struct rle_header {
	struct size size; /* of the body, though files often get it wrong; 0 by 0 if not given */
	bool has_rule, has_position;
	struct point position; /* of the body's first cell */
};

/* Whether the line starts with "x = W, y =". */
bool is_rle_header(const char *line);

/* Reads the text's current line as a header. The body may share it, so text->line is moved on. */
bool read_rle_header(struct text *text, struct rle_header *header, struct pattern *pattern,
                     struct error *error);

/* If the text's current line is a #CXRLE line, reads it. False only on an error. */
bool read_cxrle_line(const struct text *text, struct rle_header *header, struct pattern *pattern,
                     struct error *error);

/* rle_body.c: the body of an RLE file: items such as 3o, b and 2$, up to a "!". */

/*
 * The letters that stand for a live cell under a two-state rule. Besides o, A is state 1 as rules
 * with more states write it, and some old files mark special cells with x, y and z.
 */
#define LIVE_STATES "oAxyz"

/*
 * Reads from text->line on, with the first cell at `corner`. It leaves text->line at the "!", if
 * there is one. Without one, it is an error if the body ends before the last of so many `rows`.
 */
bool read_rle_body(struct text *text, struct point corner, int64_t rows, struct pattern *pattern,
                   struct error *error);

#endif
