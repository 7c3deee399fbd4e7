/*
 * The time of day in seconds, for animations and progress lines. It may jump if the clock is set.
 */
#ifndef CLOCK_H
#define CLOCK_H

#include <time.h>

static inline double clock_seconds(void)
{
	struct timespec now = {0};

	timespec_get(&now, TIME_UTC);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
