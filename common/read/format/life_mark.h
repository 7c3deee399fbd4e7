/* The first line of Life 1.05 and Life 1.06 files. */
#ifndef LIFE_MARK_H
#define LIFE_MARK_H

#include "read/text.h"

/*
 * Whether a line is "#Life 1.0" and one of `last_digits`, with any blanks and in any letter case.
 * It also counts below a title, or the file would be misread as pairs or a picture.
 *
 * "# Life 1.06", with a blank after the #, may be a mere comment in a file of another format. So it
 * counts only if the data below it starts with a line made of `data_characters`.
 */
bool has_life_mark(struct text text, const char *last_digits, const char *data_characters);

#endif
