/*
 * The part of <threads.h> that we use, over POSIX threads. ThreadSanitizer sees these calls,
 * but not the ones that glibc's own <threads.h> makes from inside the library.
 */
#ifndef THREADS_H
#define THREADS_H

#include <errno.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

typedef pthread_t thrd_t;
typedef pthread_mutex_t mtx_t;
typedef pthread_cond_t cnd_t;
typedef int (*thrd_start_t)(void *);

/* These have POSIX's values, so that its results need no translation. */
enum { thrd_success = 0, thrd_busy = EBUSY, thrd_timedout = ETIMEDOUT };
enum { mtx_plain };

#define mtx_init(mutex, kind) pthread_mutex_init(mutex, NULL)
#define mtx_lock              pthread_mutex_lock
#define mtx_trylock           pthread_mutex_trylock
#define mtx_unlock            pthread_mutex_unlock
#define mtx_destroy           pthread_mutex_destroy
#define cnd_init(condition)   pthread_cond_init(condition, NULL)
#define cnd_wait              pthread_cond_wait
#define cnd_timedwait         pthread_cond_timedwait
#define cnd_signal            pthread_cond_signal
#define cnd_broadcast         pthread_cond_broadcast
#define cnd_destroy           pthread_cond_destroy
#define thrd_detach           pthread_detach

/* Sleeping orders nothing between threads, so the C library's own will do. */
int thrd_sleep(const struct timespec *duration, struct timespec *left);

struct thrd_call {
	thrd_start_t function;
	void *argument;
};

static inline void *thrd_run(void *pointer)
{
	const struct thrd_call call = *(struct thrd_call *)pointer;

	free(pointer);
	return (void *)(intptr_t)call.function(call.argument);
}

static inline int thrd_create(thrd_t *thread, thrd_start_t function, void *argument)
{
	struct thrd_call *const call = malloc(sizeof *call);

	if (!call)
		abort();
	*call = (struct thrd_call){function, argument};
	const int status = pthread_create(thread, NULL, thrd_run, call);

	if (status != thrd_success)
		free(call);
	return status;
}

static inline int thrd_join(thrd_t thread, int *result)
{
	void *value = NULL;
	const int status = pthread_join(thread, &value);

	if (result)
		*result = (int)(intptr_t)value;
	return status;
}

#endif
