/* Reads the first line of a frame. */
#ifndef HEADER_READ_H
#define HEADER_READ_H

#include "frame.h"

/*
 * Sets all of the world but its cells: a grid gets its rows and columns, but no memory. On the
 * plane, `count` is set to the number of lines that follow. False at the end of the input, or with
 * the error set.
 */
bool header_read(struct frame_input *input, struct world *world, int64_t *count,
                 struct error *error);

#endif
