/* The input formats. A new one is a file with its two functions, and a row in formats.c. */
#ifndef FORMATS_H
#define FORMATS_H

#include "pattern.h"
#include "text.h"

/* Whether the text announces itself as this format. */
typedef bool format_test(struct text text);

/* Reads one pattern. If it leaves lines unread, they hold another. */
typedef bool format_reader(struct text *text, struct pattern *pattern, struct error *error);

struct format {
	const char *name;
	format_test *announced; /* NULL if it never is */
	format_reader *read;    /* NULL for frames, which are read as a stream */
};

format_test is_rle, is_plaintext, is_life105, is_life106, is_apgcode, is_dblife, is_pbm,
	is_macrocell;
format_reader read_pairs, read_picture, read_rle, read_plaintext, read_life105, read_life106,
	read_apgcode, read_dblife, read_pbm, read_macrocell;

/* Ended by a NULL name. */
extern const struct format input_formats[];

/* NULL if there is none of that name. */
const struct format *format_named(const char *name);

/* NULL, with the error set, if the text cannot be any. */
const struct format *format_of(struct text text, const struct read_options *options,
                               struct error *error);

#endif
