/*
 * A frame is one world as text: a header line, and then the cells. It is the only thing that passes
 * between the tools, and a stream is just frames one after another. life(5) has the full rules.
 *
 *     #life/1 generation=0 rule=B3/S23 edge=dead rows=3 columns=4
 *     .X..
 *     ..X.
 *     XXX.
 *
 * A bounded world is a picture, as above. On the plane the header ends in `edge=none cells=5`, and
 * a line of ROW COLUMN follows for each live cell; or in `nodes=N`, and the lines are a tree's.
 *
 * There is exactly one way to write a world in each form, so cmp and diff can compare frames.
 * The reader refuses any other way.
 *
 *     frame_write.c     a world to a frame; read this one first
 *     frame_read.c      a frame to a world, with header_read.c for its first line
 *     row_text.c        bits to X and . and back, many at a time
 *     output_buffer.h   gathers small pieces of text into large writes
 */
#ifndef FRAME_H
#define FRAME_H

#include "world/world.h"

#include <stdio.h>

/* Every frame starts with this, and then the version of the format. */
#define FRAME_MAGIC "#life/"

enum {
	/* Room for the longest header: a name, a rule, and the keywords and numbers. */
	FRAME_HEADER_SIZE = NAME_SIZE + RULE_TEXT_SIZE + 128,
	/* Bytes read or written at a time. It is half of what a pipe holds, so both ends keep busy. */
	FRAME_CHUNK = 1 << 15,
};

/* False if memory runs out. A failure to write is left in the stream, for ferror to find. */
bool frame_write(FILE *out, const struct world *world, struct error *error);

/* Writes a header into `text`, with no newline. `count` is a list's cells or a tree's nodes. */
void frame_header(char text[FRAME_HEADER_SIZE], const struct world *world, int64_t count);

/* Where frames come from: a file, or life-parse's decoder. */
struct frame_input {
	/* Like fread, it returns less than `count` only at the end of the input. */
	size_t (*read)(void *from, char *bytes, size_t count);
	void *from;
	int64_t line; /* lines read so far, for messages */
	bool edited;  /* the text may have been through an editor: skip blank lines between frames */
};

/*
 * Reads the next frame into the world. It never asks for a byte past the frame's end, so it does
 * not wait for a later frame that is slow to come. False at the end of the input, or with the error
 * set.
 */
bool frame_read(struct frame_input *input, struct world *world, struct error *error);

#endif
