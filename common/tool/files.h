/*
 * Opens the files named on a command line, one after another, and reads the frames in them.
 * The name "-" means standard input, and so does a list with no names. Start from {.names = ...}.
 */
#ifndef FILES_H
#define FILES_H

#include "frame/frame.h"

struct files {
	char **names;     /* those still to be opened, ended by NULL */
	const char *name; /* the one opened last; NULL before the first */
	FILE *file;       /* NULL if none is open */
	struct frame_input frames;

	/* If set, it may add advice to the error for a file that cannot be opened. */
	void (*advise_missing)(const char *name, struct error *error);
};

/*
 * Closes the open file and opens the next. It puts the file's name in the error, ready for any
 * later message. False after the last file, or with the error set.
 */
bool files_next(struct files *files, struct error *error);

/* Reads the next frame, opening files as needed. False after the last, or with the error set. */
bool files_next_frame(struct files *files, struct world *world, struct error *error);

/* Reads a file that must hold just one frame. It is the value of the option --`option`. */
bool read_one_frame(const char *name, const char *option, struct world *world, struct error *error);

/*
 * Names a frame for a message, as "FILE: frame NAME", and returns `place`. The file may be NULL. A
 * frame without a name goes by its number in the stream.
 */
enum { FRAME_PLACE_SIZE = NAME_SIZE };
const char *frame_place(char place[FRAME_PLACE_SIZE], const char *file, const char *name,
                        int64_t number);

/* The same for the frame just read. It lasts until the next call. */
const char *files_place(const struct files *files, const struct world *frame, int64_t number);

/* Reads from a file that the caller has opened. It will be closed like the others. */
void files_use(struct files *files, FILE *file);

void files_close(struct files *files);

#endif
