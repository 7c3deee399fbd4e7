/*
 * life-select copies the frames that meet conditions, such as population=10..20 or has=pulsar.
 *
 * A key's value is compared as the text that life-stat or life-census prints. So each value in a
 * condition is first respelled as they would print it: 1e3 as 1000, and pulsar as its apgcode.
 *
 *     values.c   respells values, and compares numbers
 *     parse.c    reads a condition
 *     test.c     tests a frame, and works out no more of it than it must
 */
#ifndef SELECT_H
#define SELECT_H

#include "facts/facts.h"

/* Where a key's value comes from. */
enum source { SOURCE_NUMBER, SOURCE_OBJECT_COUNT, SOURCE_OBJECT_CODES, SOURCE_FACT };

/* One of the values or ranges between a condition's commas. It owns its texts. */
struct alternative {
	bool is_range;
	char *low;  /* the value itself, or the range's first; NULL if the range is open there */
	char *high; /* the range's last, or NULL */
};

struct condition {
	enum source source;
	const struct fact *fact; /* for any other source, only its name and type are set */
	bool negated;
	struct alternative *alternatives;
	size_t count, capacity;
};

/* values.c */

/* The value as the tools print it, in the buffer or elsewhere. NULL if the key cannot have it. */
const char *respell(const struct condition *condition, const char *text, char buffer[NAME_SIZE]);

/* As strcmp, for two numbers that are printed alike. They may have any number of digits. */
int compare_numbers(const char *a, const char *b);

/* parse.c */

/* Whether an operand starts with a word and = or !=. */
bool is_condition(const char *operand);

/*
 * Fills in a condition that is {0}, and cuts the operand up as it goes. A mistake is bad usage; the
 * error is for lack of memory.
 */
void condition_parse(struct condition *condition, char *operand, struct error *error);

void condition_free(struct condition *condition);

/* For struct files: a missing file may be a condition that was spelled in another way. */
void advise_condition(const char *name, struct error *error);

/* test.c */

struct conditions {
	struct condition *at;
	size_t count;
};

/* Puts the conditions that take the least work first. */
void sort_by_cost(struct conditions conditions);

/* The greatest frame number that the conditions on `number` allow, or 0 if they allow none. */
int64_t last_allowed_number(struct conditions conditions);

/*
 * Whether the frame with this number meets all the conditions, which are sorted by cost. False too
 * if it sets the error.
 */
bool meets_all(struct conditions conditions, const struct world *world, int64_t number,
               struct analysis *analysis, struct error *error);

#endif
