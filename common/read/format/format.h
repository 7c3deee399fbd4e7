/*
 * The standard pattern formats. Each announces itself, by a first line such as "#Life 1.06" or by a
 * syntax that nothing else has, so reading one takes no guessing. life(5) describes them all.
 *
 * Each format is one file with two functions: is_NAME says whether a text is in that format, and
 * read_NAME collects its cells. Beware that these formats write x, the column, before y, the row.
 *
 * A few files are not formats. rle_header.c and rle_body.c are parts of RLE, and dots.c and
 * life_mark.c are shared by two formats each. frames.c reads our own frames, as a stream.
 */
#ifndef FORMAT_H
#define FORMAT_H

#include "read/pattern.h"

/* Whether the text, which stands before its first line, announces itself as this format. */
typedef bool format_test(struct text text);

/* These declare functions of the two types. format_reader is in pattern.h. */
format_test is_apgcode, is_dblife, is_frame, is_life105, is_life106, is_macrocell, is_pbm,
	is_plaintext, is_rle;
format_reader read_apgcode, read_dblife, read_frame, read_life105, read_life106, read_macrocell,
	read_pbm, read_plaintext, read_rle;

/*
 * dots.c: a row of plaintext or Life 1.05, such as ..O.O, where a dot is dead, and O, o or * is
 * live.
 */

#define LIVE_AMONG_DOTS "Oo*"

/* Reads the text's current line, whose first character is the cell at `start`. */
bool read_dots(const struct text *text, struct point start, struct pattern *pattern,
               struct error *error);

/* life_mark.c: the first line of Life 1.05 and Life 1.06 files. */

/*
 * Whether a line is "#Life 1.0" and one of `last_digits`, with any blanks and in any letter case.
 * It also counts below a title, or the file would be misread as pairs or a picture.
 *
 * "# Life 1.06", with a blank after the #, may be a mere comment in a file of another format. So it
 * counts only if the data below it starts with a line made of `data_characters`.
 */
bool has_life_mark(struct text text, const char *last_digits, const char *data_characters);

/* The two parts of an RLE pattern, which rle.c finds. */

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
