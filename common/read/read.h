/*
 * Turns any pattern file into worlds. People save patterns in about ten formats, from all kinds of
 * editors, and a file's name says little about its format. So a file goes through four stages:
 *
 *     1. decode   make plain lines of text, and load them      decode.c, load.c
 *     2. detect   tell the format from the content             formats.c
 *     3. read     collect the cells in a `struct pattern`      format/ and typed/
 *     4. place    make a world, and put the cells into it      place.c
 *
 * format/ has the standard formats, such as RLE, which announce themselves. typed/ has the pairs
 * and pictures that people type by hand, which take some guessing. Whatever is guessed or skipped
 * leaves a note in the pattern, since the worst result is to misread a file in silence.
 *
 * read.c runs the stages. format/life106.c is the simplest format, and the one to read first.
 */
#ifndef READ_H
#define READ_H

#include "decode.h"
#include "formats.h"
#include "frame/frame.h"

/* How far a post with [code] blocks has been read. For any other file it stays {0}. */
struct post {
	char *bytes;
	struct text next, rest; /* the part with the next pattern, and all that follows it */
	bool has_next;
	bool in_block; /* at the start of `rest` */
};

/* One file being read. Start from {.file = ..., .options = ...}, and do not move it afterwards. */
struct reader {
	FILE *file;
	const struct read_options *options;
	struct pattern pattern; /* the one read last; the caller reports its notes */

	const struct format *format; /* NULL before the first read */
	struct decoder decoder;
	struct frame_input frames; /* for a file of frames, which is read as it arrives */
	char *bytes;               /* for any other file: all of it, */
	struct text text;          /* and how far it has been read */
	struct post post;
};

/*
 * Reads the file's next pattern into the world. False after the last one, or with the error set.
 * The first call gives either a world or an error.
 */
bool reader_next(struct reader *reader, struct world *world, struct error *error);

/* Reads a pattern from one line of RLE, or an apgcode. The reader needs options, but no file. */
bool reader_read_line(struct reader *reader, const char *line, struct world *world,
                      struct error *error);

/* Leaves the file open. */
void reader_free(struct reader *reader);

#endif
