/* Integers: to and from text, and a little arithmetic. */
#ifndef NUMBER_H
#define NUMBER_H

#include <stdbool.h>
#include <stdint.h>

static inline bool is_digit(int character)
{
	return character >= '0' && character <= '9';
}

/*
 * Reads a decimal, with or without a sign, and moves *at past it. False if there is none.
 * One too large for 64 bits reads as INT64_MIN, which every range check refuses.
 * It is inline because reading a long list of cells is little else.
 */
static inline bool scan_integer(const char **at, int64_t *value)
{
	const bool negative = **at == '-';
	const char *digit = negative || **at == '+' ? *at + 1 : *at;
	uint64_t magnitude = 0;
	bool too_large = false;

	if (!is_digit(*digit))
		return false;
	for (; is_digit(*digit); digit++) {
		too_large |= magnitude > INT64_MAX / 10;
		magnitude = magnitude * 10 + (uint64_t)(*digit - '0');
	}
	*at = digit;
	if (too_large || magnitude > INT64_MAX)
		*value = INT64_MIN;
	else
		*value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
	return true;
}

/* Whether the text at *at starts with `prefix`. If it does, *at moves past it. */
bool scan_prefix(const char **at, const char *prefix);

/*
 * Writes a number in decimal, and returns its end. That takes up to 20 characters, and no zero byte
 * is added. It is much quicker than printf.
 */
static inline char *put_integer(char *to, int64_t number)
{
	uint64_t magnitude = number < 0 ? -(uint64_t)number : (uint64_t)number;

	if (number < 0)
		*to++ = '-';
	/* Find where the last digit goes, and write backward from there. */
	for (uint64_t power = 10; power <= magnitude; power *= 10)
		to++;
	char *const end = to + 1;

	for (; magnitude >= 10; magnitude /= 10)
		*to-- = (char)('0' + magnitude % 10);
	*to = (char)('0' + magnitude);
	return end;
}

static inline int64_t lesser(int64_t a, int64_t b)
{
	return a < b ? a : b;
}

static inline int64_t greater(int64_t a, int64_t b)
{
	return a > b ? a : b;
}

/* -1, 0 or 1 as `a` is less than, equal to or greater than `b`: the result that qsort wants. */
static inline int order(int64_t a, int64_t b)
{
	return (a > b) - (a < b);
}

/* a / b rounded down, for b > 0. C rounds toward zero: -1 / 64 is 0, where this gives -1. */
static inline int64_t floor_divide(int64_t a, int64_t b)
{
	return a / b - (a % b < 0);
}

/* The remainder that goes with floor_divide. It is from 0 to b - 1, also when `a` is negative. */
static inline int64_t floor_modulo(int64_t a, int64_t b)
{
	return a % b < 0 ? a % b + b : a % b;
}

#endif
