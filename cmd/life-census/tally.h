/* The codes that have come up, each with a number, and the table of their counts. */
#ifndef TALLY_H
#define TALLY_H

#include "base/error.h"
#include "base/pool.h"

/* {0} is empty. */
struct tally {
	struct pool numbers;
	struct line {
		char *code, *frame; /* the first that had it */
		size_t frame_capacity;
		int64_t count;
	} * lines;
	size_t capacity;
	uint32_t *counted; /* the numbers whose count is not 0 */
	size_t counted_count, counted_capacity;
};

/* The code's number. 0, with the error set, if memory runs out. */
uint32_t tally_number(struct tally *tally, const char *code, struct error *error);

void tally_count(struct tally *tally, uint32_t number, const char *frame, struct error *error);

/* Prints the lines by falling count, and sets the counts back to 0. */
void tally_print(struct tally *tally, bool conway);

void tally_free(struct tally *tally);

#endif
