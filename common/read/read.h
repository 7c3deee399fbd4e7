/* Any pattern file to worlds: decode the text, tell its format, read it, and place the cells. */
#ifndef READ_H
#define READ_H

#include "decode.h"
#include "formats.h"
#include "frame/frame.h"

/* Start from {.file = ..., .pattern.options = ...}, and do not move it afterwards. */
struct reader {
	FILE *file;
	struct pattern pattern; /* the last one read, with its notes */

	const struct format *format; /* NULL before the first read */
	struct decoder decoder;
	struct frame_input frames; /* frames are read as they come, */
	char *bytes;               /* and any other file at once */
	struct text text;
};

/* Reads the next world. False after the last, or with the error set. There is always a first. */
bool reader_next(struct reader *reader, struct world *world, struct error *error);

/* Leaves the file open. */
void reader_free(struct reader *reader);

#endif
