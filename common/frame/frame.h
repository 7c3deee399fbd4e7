/* The frame, the one form in which worlds pass between tools. life(5) defines it. */
#ifndef FRAME_H
#define FRAME_H

#include "world/world.h"

#include <stdio.h>

#define FRAME_MAGIC "#life/"

enum {
	FRAME_HEADER_SIZE = NAME_SIZE + RULE_TEXT_SIZE + 128,
	FRAME_CHUNK = 1 << 15, /* bytes moved at a time: half a pipe, so that both ends keep busy */
	FRAME_PIECE = 2048,    /* cells of a row converted at a time */
};

/* Where frames come from. `read` is like fread: it falls short only at the end of the input. */
struct frame_input {
	size_t (*read)(void *from, char *bytes, size_t count);
	void *from;
	int64_t line; /* lines read so far */
	bool edited;  /* whether empty lines between frames are allowed */
};

/*
 * Reads the next frame, and not a byte past it, so a slow writer's frames are handled as they come.
 * False at the end of the input, and on anything but a canonical frame, which sets the error.
 */
bool frame_read(struct frame_input *input, struct world *world, struct error *error);

/* False if memory runs out. A failure to write stays in the stream's error flag. */
bool frame_write(FILE *out, const struct world *world, struct error *error);

/* Spells a header, without its line end. `count` is of the lines of a list or tree. */
void frame_header(char text[FRAME_HEADER_SIZE], const struct world *world, int64_t count);

#endif
