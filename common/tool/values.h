/*
 * Turns the values of options into numbers, rules, points and rectangles. A bad value is bad usage:
 * the function prints a message and exits, so the caller has nothing to check.
 */
#ifndef VALUES_H
#define VALUES_H

#include "options.h"
#include "world/world.h"

/*
 * Each of these converts the value of the option that options_next has just read. A number may be
 * written as 500, 1e9 or 2^40.
 */
int64_t option_number(const struct options *options, int64_t least, int64_t most);
int64_t option_count(const struct options *options, int64_t least); /* up to 2^63-1 */
int64_t option_count_or_all(const struct options *options);         /* from 1; "all" is 2^63-1 */
struct rule option_rule(const struct options *options);
enum edge option_edge(const struct options *options);
const char *option_character(const struct options *options); /* one character of UTF-8 */
struct point option_point(const struct options *options);    /* ROW,COLUMN of a cell */
struct point option_shift(const struct options *options);    /* DOWN,RIGHT, of any length */
struct size option_size(const struct options *options);      /* ROWSxCOLUMNS of a bounded world */
struct box option_box(const struct options *options);        /* TOP,LEFT,ROWSxCOLUMNS */

/* The length of a run: a number of generations, or ENDLESS for "inf". */
enum { ENDLESS = -1 };
int64_t option_run(const struct options *options);

/* Refuses a value that has the right form, but is beyond the limit that the error names. */
_Noreturn void option_refuse_limit(const struct options *options, const struct error *error);

/* Converts any text, such as an operand. The message calls it `label`. */
uint64_t usage_number(const char *label, const char *text, uint64_t least, uint64_t most);

/* As scan_integer in base/number.h, but it also reads a power, such as -1e9. */
bool scan_signed_count(const char **at, int64_t *number);

/* For a tool that has -n: suggests it if the name of a missing file is a number. */
void advise_generations(const char *name, struct error *error);

#endif
