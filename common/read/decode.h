/*
 * Turns text, however an editor saved it, into plain lines while it is being read. A byte-order
 * mark is dropped, and UTF-16 that has such a mark becomes UTF-8. The line ends CRLF and CR become
 * LF, as does CR CR LF, which Python's csv writes on Windows. A last line that has no line end gets
 * one. A no-break space, as pasted from a web page, becomes a blank.
 */
#ifndef DECODE_H
#define DECODE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum encoding { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

struct decoder {
	FILE *file;
	enum encoding encoding;
	bool binary;         /* set this to leave all bytes as they are */
	bool keep_no_break;  /* set this for a text with names of frames, which must not change */
	bool added_line_end; /* the file has ended, and its last line had no line end */

	/* Bytes that come before the rest of the file: a start that was no mark, or one character. */
	char pending[4];
	size_t pending_next, pending_count;

	/* A unit of UTF-16 that was read to complete a character, and did not. */
	uint32_t next_unit;
	bool has_next_unit;

	/* Decoded text that decoder_sees() has looked at, and that comes before all else. */
	char peeked[8];
	size_t peeked_count;

	char previous; /* the last byte read, as the file has it, if that matters to the next */
	bool mid_line; /* the last byte given out was no line end */
};

/* Reads the start of the file, to see if it has a byte-order mark. */
struct decoder decoder_start(FILE *file);

/* Like fread; `from` is a struct decoder. A failure stays in the file's error flag. */
size_t decoder_read(void *from, char *bytes, size_t count);

/* Makes plain text of bytes that were read as binary, and returns how many bytes are left. */
size_t decoder_make_plain(struct decoder *decoder, char *bytes, size_t count);

/* The next byte, or EOF. */
int decoder_get(struct decoder *decoder);

/* Reads up to the start of the next line. False if the text ends first. */
bool decoder_skip_line(struct decoder *decoder);

/* Whether the text goes on with `prefix`, of up to 8 bytes. Those bytes can still be read. */
bool decoder_sees(struct decoder *decoder, const char *prefix);

#endif
