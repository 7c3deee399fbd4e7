/* Whole numbers of 128 bits, to count more cells than 64 bits can. */
#ifndef COUNT_H
#define COUNT_H

#include <stdint.h>

struct count {
	uint64_t high, low;
};

enum { COUNT_TEXT_SIZE = 40 };

static inline struct count count_add(struct count a, struct count b)
{
	return (struct count){a.high + b.high + (a.low + b.low < a.low), a.low + b.low};
}

/* The count, or INT64_MAX if it is more. */
static inline int64_t count_capped(struct count count)
{
	return count.high || count.low > INT64_MAX ? INT64_MAX : (int64_t)count.low;
}

/* Returns the decimal, which ends `text`. */
const char *count_format(struct count count, char text[COUNT_TEXT_SIZE]);

#endif
