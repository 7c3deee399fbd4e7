/* Unsigned integers of 128 bits, for counts that may not fit in 64. ISO C has no such type. */
#ifndef COUNT_H
#define COUNT_H

#include <stdbool.h>
#include <stdint.h>

struct count {
	uint64_t high, low; /* the value is high * 2^64 + low */
};

enum { COUNT_TEXT_SIZE = 40 }; /* 39 digits and a zero byte */

static inline struct count count_add(struct count a, struct count b)
{
	const uint64_t low = a.low + b.low;
	const bool carry = low < a.low;

	return (struct count){a.high + b.high + carry, low};
}

/* The count, or INT64_MAX if it is more. */
static inline int64_t count_capped(struct count count)
{
	return count.high || count.low > INT64_MAX ? INT64_MAX : (int64_t)count.low;
}

/* Writes the count in decimal at the end of `text`, and returns its first digit. */
const char *count_format(struct count count, char text[COUNT_TEXT_SIZE]);

#endif
