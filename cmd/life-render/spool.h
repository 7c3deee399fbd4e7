/* For --view all: the stream is read to its end first, and kept in a temporary file. */
#ifndef SPOOL_H
#define SPOOL_H

#include "tool/files.h"

/* Reads all frames, and sets `files` to give them again. Returns the least box around them. */
struct box spool_frames(struct files *files, struct world *world, struct error *error);

#endif
