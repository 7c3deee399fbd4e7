/*
 * Gathers text, and passes it to fwrite a chunk at a time. Calling stdio for each row or cell would
 * be much slower, since every call takes a lock.
 *
 * To add text, write up to BUFFER_ROOM bytes at `end`, and then call buffer_extend.
 */
#ifndef OUTPUT_BUFFER_H
#define OUTPUT_BUFFER_H

#include "frame.h"

#include <string.h>

/* Enough for a header, or for a good part of a row. It is a multiple of 64. */
enum { BUFFER_ROOM = 4096 };
_Static_assert((int)FRAME_HEADER_SIZE <= (int)BUFFER_ROOM, "a header is added in one piece");

struct output_buffer {
	FILE *out;
	char *end;   /* just past the text so far */
	bool failed; /* a write has failed, so the caller may as well stop */
	char bytes[FRAME_CHUNK + BUFFER_ROOM];
};

static inline void buffer_start(struct output_buffer *buffer, FILE *out)
{
	buffer->out = out;
	buffer->end = buffer->bytes;
	buffer->failed = false;
}

/* Takes in the text up to `end`. If that fills a chunk, it writes the chunk and keeps the rest. */
static inline void buffer_extend(struct output_buffer *buffer, char *end)
{
	if (end >= buffer->bytes + FRAME_CHUNK) {
		buffer->failed = fwrite(buffer->bytes, 1, FRAME_CHUNK, buffer->out) < FRAME_CHUNK;
		end -= FRAME_CHUNK;
		memcpy(buffer->bytes, buffer->bytes + FRAME_CHUNK, (size_t)(end - buffer->bytes));
	}
	buffer->end = end;
}

/* The same, with a newline after the text. */
static inline void buffer_end_line(struct output_buffer *buffer, char *end)
{
	*end = '\n';
	buffer_extend(buffer, end + 1);
}

/* Writes what is left. */
static inline void buffer_finish(struct output_buffer *buffer)
{
	fwrite(buffer->bytes, 1, (size_t)(buffer->end - buffer->bytes), buffer->out);
}

#endif
