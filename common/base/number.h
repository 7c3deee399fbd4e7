/* Whole numbers: to and from text, and a little arithmetic. */
#ifndef NUMBER_H
#define NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/*
 * Reads a decimal, with or without a sign, and moves *at past it. False if there is none.
 * One too large for 64 bits reads as INT64_MIN, which every range check refuses.
 */
bool scan_integer(const char **at, int64_t *value);

/* Moves *at past `prefix` if the text starts with it. */
bool scan_prefix(const char **at, const char *prefix);

/* Writes a decimal of up to 20 characters, and returns its end. It is much quicker than printf. */
static inline char *put_integer(char *to, int64_t number)
{
	uint64_t size = number < 0 ? -(uint64_t)number : (uint64_t)number;

	if (number < 0)
		*to++ = '-';
	for (uint64_t power = 10; power <= size; power *= 10)
		to++;
	char *const end = to + 1;

	for (; size >= 10; size /= 10)
		*to-- = (char)('0' + size % 10);
	*to = (char)('0' + size);
	return end;
}

static inline bool is_digit(int character)
{
	return character >= '0' && character <= '9';
}

static inline int64_t lesser(int64_t a, int64_t b)
{
	return a < b ? a : b;
}

static inline int64_t greater(int64_t a, int64_t b)
{
	return a > b ? a : b;
}

/* -1, 0 or 1, as qsort wants it. */
static inline int order(int64_t a, int64_t b)
{
	return (a > b) - (a < b);
}

/* Division by a positive number that rounds down, also below 0. */
static inline int64_t floor_divide(int64_t a, int64_t b)
{
	return a / b - (a % b < 0);
}

#endif
