/* How a pattern repeats. */
#ifndef MOTION_H
#define MOTION_H

#include "cells/box.h"

/* The pattern is back after `period` generations, shifted by this many rows and columns. */
struct motion {
	int64_t period, down, right;
};

static inline bool motion_shifts(struct motion motion)
{
	return motion.down || motion.right;
}

static inline bool motion_equal(struct motion a, struct motion b)
{
	return a.period == b.period && a.down == b.down && a.right == b.right;
}

/* An order to sort by, which gives -1, 0 or 1 as qsort wants. */
static inline int motion_order(struct motion a, struct motion b)
{
	if (a.period != b.period)
		return order(a.period, b.period);
	return a.down != b.down ? order(a.down, b.down) : order(a.right, b.right);
}

/* Whether the two go the same way at the same speed. Their periods may differ. */
static inline bool same_velocity(struct motion a, struct motion b)
{
	return a.down * b.period == b.down * a.period && a.right * b.period == b.right * a.period;
}

/* The shift in a whole number of periods, which may be negative. */
static inline struct point motion_shift(struct motion motion, int64_t periods)
{
	return (struct point){periods * motion.down, periods * motion.right};
}

/* Neither number may be negative. With 0 it is the other. */
static inline int64_t greatest_common_divisor(int64_t a, int64_t b)
{
	while (b) {
		const int64_t rest = a % b;

		a = b;
		b = rest;
	}
	return a;
}

/* The least common multiple of two periods. 0 stands for one that does not fit in 63 bits. */
static inline int64_t common_period(int64_t a, int64_t b)
{
	if (!a || !b)
		return 0;
	const int64_t divisor = greatest_common_divisor(a, b);

	return a / divisor <= INT64_MAX / b ? a / divisor * b : 0;
}

/* The least prime factor of a period that is greater than `after`, or 0 if there is none. */
static inline int64_t next_prime_factor(int64_t number, int64_t after)
{
	for (int64_t factor = 2; factor <= number; factor++) {
		if (number % factor == 0 && factor > after)
			return factor;
		while (number % factor == 0)
			number /= factor;
	}
	return 0;
}

#endif
