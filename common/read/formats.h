/*
 * The table of input formats, and how one is chosen. A new format is a file in format/ with two
 * functions, declared in format/format.h, and a row in the table.
 */
#ifndef FORMATS_H
#define FORMATS_H

#include "format/format.h"

struct format {
	const char *name;       /* as --format takes it */
	format_test *announced; /* NULL if the format has no mark of its own */
	format_reader *read;
	bool is_binary; /* its files may hold raw bytes, and not lines */
	bool is_stream; /* frames: a whole file of them is read as it arrives */
};

/* Ended by a NULL name. */
extern const struct format input_formats[];

/* NULL if there is none of that name. */
const struct format *format_named(const char *name);

/* NULL if the text announces no format. */
const struct format *announced_format(struct text text);

/* Tells the format of a loaded file. NULL, with the error set, if it cannot be any. */
const struct format *detect_format(struct text text, struct error *error);

#endif
