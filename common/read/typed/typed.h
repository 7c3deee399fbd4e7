/*
 * Files that people type by hand, or save from a spreadsheet or a program of their own. They are of
 * two formats, neither of which has a header or a standard. Here is a glider in each:
 *
 *     pairs:  0 1        picture:  .X.    or  0,1,0    or  [[0,1,0],[0,0,1],[1,1,1]]
 *             1 2                  ..X        0,0,1
 *             2 0                  XXX        1,1,1
 *             2 1
 *             2 2
 *
 * Such a file may also have a title, a size or remarks, so reading it takes guesses: which format
 * it is, how it is written, and which lines are the data. Each guess is made by trying every line,
 * and going with the majority. What is skipped or doubtful gets a note. life(5) states the rules.
 *
 *     typed.c          tries the readers in order; vote.c tells lines of pairs from rows
 *     data_lines.c     finds the data between the titles and the remarks; sizes.c knows a size
 *     pairs.c          reads pairs; pair_line.c looks at one line, pair_cells.c makes the cells
 *     number_matrix.c  refuses a matrix of 0 and 255, which would pass for pairs
 *     json.c           reads pairs in JSON; axes.c knows the names of the row and the column
 *     picture.c        reads a picture; row.c looks at one line, picture_style.c at all of them
 *     matrix.c         reads 0 and 1 in brackets, and listed_rows.c other lists of rows
 *     hash_rows.c      recognises a picture whose rows look like # comments
 *     explain.c        improves the message when a file cannot be read
 *     hints.c          tries a hint before it is given; symbols.c counts a picture's characters
 */
#ifndef TYPED_H
#define TYPED_H

#include "read/pattern.h"

format_reader read_pairs_or_picture;

#endif
