/*
 * --view all needs every frame's box before it can draw the first, and a pipe can be read only
 * once. So the stream is copied to a temporary file, which needs memory for only one frame.
 */
#ifndef SPOOL_H
#define SPOOL_H

#include "tool/files.h"

/* Reads all frames, and sets `files` to give them again. Returns the least box around them. */
struct box spool_frames(struct files *files, struct world *world, struct error *error);

#endif
