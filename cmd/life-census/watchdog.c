/* The thread that ends an interrupted census, if its work is stuck. census.h explains why. */
#include "census.h"

#include "base/has_threads.h"

#include <stdio.h>

#ifdef HAVE_THREADS

enum {
	POLL_NANOSECONDS = 50000000,
	PATIENCE = 12, /* polls, for one write: with those before, it all takes under a second */
};

/*
 * Goes up before and after each write, so it is odd during one. Only one thread writes at a time.
 */
static _Atomic unsigned write_marks;

void begin_write(void)
{
	write_marks++;
}

void end_write(void)
{
	write_marks++;
}

struct watchdog {
	task *work, *finish;
	void *context;

	mtx_t lock;
	cnd_t changed; /* is signalled when `worked` or `finished` is set */
	bool worked, finished;
};

static void set_flag(struct watchdog *watchdog, bool *flag)
{
	mtx_lock(&watchdog->lock);
	*flag = true;
	cnd_broadcast(&watchdog->changed);
	mtx_unlock(&watchdog->lock);
}

/* Waits until the flag is set, but only for the time between two polls. Returns the flag. */
static bool poll_flag(struct watchdog *watchdog, const bool *flag)
{
	struct timespec until = {0};

	timespec_get(&until, TIME_UTC);
	until.tv_nsec += POLL_NANOSECONDS;
	until.tv_sec += until.tv_nsec / 1000000000;
	until.tv_nsec %= 1000000000;
	mtx_lock(&watchdog->lock);
	while (!*flag && cnd_timedwait(&watchdog->changed, &watchdog->lock, &until) == thrd_success)
		continue;
	const bool is_set = *flag;

	mtx_unlock(&watchdog->lock);
	return is_set;
}

static int run_work(void *argument)
{
	struct watchdog *const watchdog = argument;

	watchdog->work(watchdog->context);
	set_flag(watchdog, &watchdog->worked);
	return 0;
}

static int run_finish(void *argument)
{
	struct watchdog *const watchdog = argument;

	watchdog->finish(watchdog->context);
	set_flag(watchdog, &watchdog->finished);
	return 0;
}

static _Noreturn void finish_and_end(struct watchdog *watchdog)
{
	unsigned last_marks = write_marks;
	thrd_t finisher;

	if (thrd_create(&finisher, run_finish, watchdog) == thrd_success)
		thrd_detach(finisher);
	else
		run_finish(watchdog);
	for (int stuck = 0; stuck < PATIENCE && !poll_flag(watchdog, &watchdog->finished);) {
		const unsigned marks = write_marks;

		stuck = marks == last_marks && marks % 2 == 1 ? stuck + 1 : 0;
		last_marks = marks;
	}
	end_by_signal();
}

static int run_watch(void *argument)
{
	struct watchdog *const watchdog = argument;

	while (!poll_flag(watchdog, &watchdog->worked))
		if (interrupted())
			finish_and_end(watchdog);
	return 0;
}

bool run_watched(task *work, task *finish, void *context)
{
	/*
	 * The main thread should watch: under musl the others start with all signals blocked, and could
	 * not raise one. But glibc reserves 64 MB of address space for each further thread that works,
	 * which a small `ulimit -v` does not allow. So with glibc the main thread works, and the new
	 * one watches.
	 */
#ifdef __GLIBC__
	const thrd_start_t on_main_thread = run_work, on_new_thread = run_watch;
#else
	const thrd_start_t on_main_thread = run_watch, on_new_thread = run_work;
#endif
	struct watchdog watchdog = {work, finish, .context = context};
	thrd_t thread;

	if (mtx_init(&watchdog.lock, mtx_plain) != thrd_success ||
	    cnd_init(&watchdog.changed) != thrd_success ||
	    thrd_create(&thread, on_new_thread, &watchdog) != thrd_success)
		return false;
	on_main_thread(&watchdog);
	thrd_join(thread, NULL);
	cnd_destroy(&watchdog.changed);
	mtx_destroy(&watchdog.lock);
	return true;
}

#else /* Without threads, nothing watches. */

void begin_write(void)
{
}

void end_write(void)
{
}

#endif

void print_watched(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	begin_write();
	vprintf(format, arguments);
	end_write();
	va_end(arguments);
}
