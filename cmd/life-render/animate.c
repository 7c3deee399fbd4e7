#include "animate.h"

#include "clock.h"
#include "has_threads.h"
#include "number.h"

#include <stdio.h>
#include <stdlib.h>

/* ISO C has no way to sleep but the one in <threads.h>. Without that, the wait is a busy one. */
static void wait_until(double due, double longest)
{
	for (double left; (left = due - clock_seconds()) > 0 && left <= longest;) {
#ifdef HAVE_THREADS
		const time_t seconds = (time_t)left;

		thrd_sleep(&(struct timespec){.tv_sec = seconds,
		                              .tv_nsec = (long)((left - (double)seconds) * 1e9)},
		           NULL);
#endif
	}
}

void animation_begin_frame(struct animation *animation)
{
	const double delay = (double)animation->delay / 1000;

	wait_until(animation->due, delay + 1); /* a longer wait means that the clock was set back */
	animation->due = clock_seconds() + delay;
	fputs("\033[H", stdout);
}

void animation_end_frame(void)
{
	fputs("\033[J", stdout);
}

int64_t terminal_columns(void)
{
	const char *text = getenv("COLUMNS");
	int64_t columns;

	return text && scan_integer(&text, &columns) && !*text && columns > 0
	           ? lesser(columns, INT32_MAX)
	           : 0;
}
