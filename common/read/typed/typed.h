/*
 * Files that people type by hand, or save from a spreadsheet or a program of their own. They are of
 * two kinds, neither of which has a header or a standard. Here is a glider as each:
 *
 *     pairs:  0 1        picture:  .X.    or  0,1,0    or  [[0,1,0],[0,0,1],[1,1,1]]
 *             1 2                  ..X        0,0,1
 *             2 0                  XXX        1,1,1
 *             2 1
 *             2 2
 *
 * Such a file may also have a title, a size or remarks, so reading it takes guesses: which kind it
 * is, how it is written, and which lines are the data. Each guess is made by trying every line, and
 * going with the majority. Whatever is skipped or doubtful gets a note. life(5) states the rules.
 *
 *     typed.c          tells pairs from a picture, and calls the right reader
 *     data_lines.c     finds the data between the titles and the remarks, for both kinds
 *     pairs.c          reads pairs; pair_line.c looks at one line, pair_cells.c makes the cells
 *     number_matrix.c  refuses a matrix of 0 and 255, which would pass for pairs
 *     json.c           reads pairs that are a list in a JSON object
 *     picture.c        reads a picture; row.c looks at one line, picture_style.c at all of them
 *     matrix.c         reads a picture whose rows are in brackets
 *     quoted_rows.c    reads a picture whose rows are strings in a list
 *     hash_rows.c      recognises a picture whose rows look like # comments
 *     explain.c        improves the message when a file cannot be read, with labelled.c
 */
#ifndef TYPED_H
#define TYPED_H

#include "read/pattern.h"

/* For a text that announces no format: whether it is a picture, and not pairs. */
bool looks_like_picture(struct text text);

format_reader read_pairs, read_picture;

#endif
