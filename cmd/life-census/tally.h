/* The table of a census: a line for each apgcode. */
#ifndef TALLY_H
#define TALLY_H

#include "base/error.h"
#include "base/pool.h"

#define TALLY_HEADER "count\tapgcode\tname\tframe"

struct tally_line {
	int64_t count;
	const char *code;
	char *name, *frame;
};

/* {0} is empty. */
struct tally {
	struct key_set codes;     /* gives each a number from 1 */
	struct tally_line *lines; /* that of number 1 comes first */
	size_t capacity;
};

/* The line of a code, or NULL if it has none. */
struct tally_line *tally_find(const struct tally *tally, const char *code);

/*
 * Adds a line with a count of 0, for a code that has none. NULL, with the error set, on a failure.
 */
struct tally_line *tally_add(struct tally *tally, const char *code, const char *name,
                             const char *frame, struct error *error);

/*
 * Prints the lines by falling count and then by code, and frees the tally, which leaves it empty.
 */
void tally_print(struct tally *tally);

void tally_free(struct tally *tally);

#endif
