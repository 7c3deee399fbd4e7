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

#endif
