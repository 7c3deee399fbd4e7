/* The values that the Life tools' options take. A bad one is bad usage. */
#ifndef VALUES_H
#define VALUES_H

#include "options.h"
#include "world/world.h"

/* A whole number in a range, from a text that the message calls `label`. */
uint64_t usage_number(const char *label, const char *text, uint64_t least, uint64_t most);

/* The same for generations, which may also be written 1e9 or 2^40. */
int64_t usage_generations(const char *label, const char *text, int64_t least);

/* The value of the option just read. */
int64_t option_generations(const struct options *options, int64_t least);
int64_t option_number(const struct options *options, int64_t least, int64_t most);
struct rule option_rule(const struct options *options);
enum edge option_edge(const struct options *options);
const char *option_character(const struct options *options);

/* The length of a run: a number of generations, or inf. */
enum { ENDLESS = -1 };
int64_t option_run(const struct options *options);

/*
 * ROW,COLUMN as the box's corner, ROWSxCOLUMNS as the size of a world, or any rectangle as both
 * with a comma between. A shift is a corner with no limit.
 */
enum box_parts { BOX_CORNER = 1, BOX_SIZE = 2, BOX_WHOLE = 3, BOX_SHIFT = 4 };
struct box option_box(const struct options *options, enum box_parts parts);

#endif
