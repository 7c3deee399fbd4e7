/* The parts of a frame's text that frame_read.c and frame_write.c leave to other files. */
#ifndef PARTS_H
#define PARTS_H

#include "frame.h"

/* header_read.c: reads the first line of a frame. */

/*
 * Sets all of the world but its cells: a grid gets its rows and columns, but no memory. On the
 * plane, `count` is set to the number of lines that follow. False at the end of the input, or with
 * the error set.
 */
bool header_read(struct frame_input *input, struct world *world, int64_t *count,
                 struct error *error);

/*
 * row_text.c: converts part of a grid's row between bits and the characters X (live) and . (dead).
 * A large bounded world spends most of its time in a pipeline here, so both ways take many cells at
 * once.
 */

/*
 * Writes the first `count` cells of the words, and returns the end of that text. It works on whole
 * words, so `text` needs room for `count` rounded up to a multiple of 64.
 */
char *row_to_text(const uint64_t *words, size_t count, char *text);

/* Fills words from `count` characters. False if any is neither X nor a dot. */
bool row_from_text(const char *text, size_t count, uint64_t *words);

#endif
