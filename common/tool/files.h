/* The files named on a command line, opened in turn, and the frames in them. */
#ifndef FILES_H
#define FILES_H

#include "frame/frame.h"

struct files {
	char **names; /* still to be opened, ended by NULL; none at all means standard input */
	const char *name;
	FILE *file;
	struct frame_input frames;
};

/*
 * Closes the open file and opens the next, whose name any later error carries.
 * False after the last one, or with the error set.
 */
bool files_next(struct files *files, struct error *error);

/* Reads the next frame. False after the last one, or with the error set. */
bool files_next_frame(struct files *files, struct world *world, struct error *error);

/* Makes this the open file. */
void files_use(struct files *files, FILE *file);

void files_close(struct files *files);

#endif
