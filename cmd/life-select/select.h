/*
 * life-select copies the frames that meet conditions, such as population=10..20 or has=pulsar.
 *
 * A key's value is compared as the text that life-stat prints. So each value in a condition is
 * first respelled as that would be: 1e3 as 1000, and pulsar as its apgcode.
 *
 *     values.c   respells values, and compares numbers
 *     codes.c    does so for apgcodes and outcomes, whose spelling depends on the frame's rule
 *     parse.c    reads a condition
 *     match.c    tests a frame, and works out no more of it than it must
 */
#ifndef SELECT_H
#define SELECT_H

#include "facts/facts.h"

/* It owns its texts, each of which is NULL if the range is open there. */
struct range {
	char *low, *high;
};

struct condition {
	const struct fact *fact;
	bool negated;
	struct key_set values; /* each with its zero byte */
	struct range *ranges;
	size_t range_count, range_capacity;

	/* For a key of codes, the values as they are spelled under this rule. */
	struct key_set codes;
	struct rule rule;
	bool has_rule;
};

static inline bool takes_apgcodes(const struct fact *fact)
{
	return fact->type >= TYPE_SHAPE;
}

/* values.c */

/* The value as the tools print it, in the buffer or elsewhere. NULL if the key cannot have it. */
const char *respell(const struct fact *fact, const char *text, char buffer[NAME_SIZE]);

/* As strcmp, for two numbers that are printed alike. They may have any number of digits. */
int compare_numbers(const char *a, const char *b);

/* codes.c */

/* Returns the code as it is, or the apgcode for a name such as pulsar. NULL if it is neither. */
const char *check_code(const struct fact *fact, const char *text);

/* Makes the condition's `codes` those of this rule. */
void respell_codes(struct condition *condition, struct rule rule, struct fact_finder *finder);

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

/* match.c */

struct conditions {
	struct condition *at;
	size_t count;
};

/* Puts the conditions that take the least work first. */
void sort_by_cost(struct conditions conditions);

/* The greatest frame number that the conditions on `number` allow, or 0 if they allow none. */
int64_t last_allowed_number(struct conditions conditions);

enum verdict { NOT_MET, UNDECIDED, MET };

/*
 * The least verdict of all the conditions, which are sorted by cost. NOT_MET if it sets the error.
 */
enum verdict meets_all(struct conditions conditions, struct facts *facts,
                       struct fact_finder *finder);

/* What --unique has seen. Start from {0}, and set the keys. */
struct repeats {
	struct keys keys;
	struct key_set seen;
	char *text;
	size_t capacity;
};

/* Whether an earlier frame had the same values, all of them decided. True too on a failure. */
bool is_repeat(struct repeats *repeats, struct facts *facts, struct fact_finder *finder);

#endif
