/*
 * Text as editors save it, turned into plain lines on the fly: a byte-order mark is dropped,
 * UTF-16 that has one becomes UTF-8, CRLF and CR become LF, and the last line gets its LF.
 */
#ifndef DECODE_H
#define DECODE_H

#include <stdbool.h>
#include <stdio.h>

enum encoding { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

struct decoder {
	FILE *file;
	enum encoding encoding;
	char raw[4]; /* bytes in line to be read: what was no mark, or the rest of a character */
	size_t raw_next, raw_count;
	char peeked[8]; /* finished text in line to be read */
	size_t peeked_count;
	bool after_cr, in_line;
	bool binary;  /* set this to leave line ends as they are */
	bool unended; /* the last line was given its LF */
};

/* Reads the start of the file, for its mark. */
struct decoder decoder_start(FILE *file);

/* Like fread, on a struct decoder. A failure stays in the file's error flag. */
size_t decoder_read(void *from, char *bytes, size_t count);

/* Mends the line ends of bytes that were read as binary, and returns how many are left. */
size_t decoder_mend(struct decoder *decoder, char *bytes, size_t count);

/* The next byte, or EOF. */
int decoder_get(struct decoder *decoder);

/* Reads up to the start of the next line. False if the text ends first. */
bool decoder_skip_line(struct decoder *decoder);

/* Whether the text goes on with `prefix`, of up to 8 bytes. It uses nothing up. */
bool decoder_sees(struct decoder *decoder, const char *prefix);

#endif
