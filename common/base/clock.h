/* The time in seconds, for animations and progress lines. It may jump if the clock is set. */
#ifndef CLOCK_H
#define CLOCK_H

#include <time.h>

static inline double clock_seconds(void)
{
#ifdef TIME_UTC
	struct timespec now = {0};

	timespec_get(&now, TIME_UTC);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#else
	/* The older C library of Windows lacks that call, but its clock() counts real time. */
	return (double)clock() / CLOCKS_PER_SEC;
#endif
}

#endif
