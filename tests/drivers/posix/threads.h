/*
 * The part of <threads.h> that we use, over POSIX threads. ThreadSanitizer sees these calls,
 * but not the ones that glibc's own <threads.h> makes from inside the library.
 */
#ifndef THREADS_H
#define THREADS_H

#include <pthread.h>
#include <stdlib.h>

typedef pthread_t thrd_t;
typedef pthread_mutex_t mtx_t;
typedef pthread_cond_t cnd_t;

enum { thrd_success = 0, mtx_plain = 0 };

#define mtx_init(mutex, kind)     pthread_mutex_init(mutex, NULL)
#define mtx_lock                  pthread_mutex_lock
#define mtx_unlock                pthread_mutex_unlock
#define mtx_destroy               pthread_mutex_destroy
#define cnd_init(condition)       pthread_cond_init(condition, NULL)
#define cnd_wait                  pthread_cond_wait
#define cnd_broadcast             pthread_cond_broadcast
#define cnd_destroy               pthread_cond_destroy
#define thrd_join(thread, result) pthread_join(thread, NULL)

/* The C library's own will do. */
int thrd_sleep(const struct timespec *duration, struct timespec *left);

struct thrd_call {
	int (*function)(void *);
	void *argument;
};

static inline void *thrd_run(void *pointer)
{
	const struct thrd_call call = *(struct thrd_call *)pointer;

	free(pointer);
	call.function(call.argument);
	return NULL;
}

static inline int thrd_create(thrd_t *thread, int (*function)(void *), void *argument)
{
	struct thrd_call *const call = malloc(sizeof *call);

	if (!call)
		abort();
	*call = (struct thrd_call){function, argument};
	return pthread_create(thread, NULL, thrd_run, call);
}

#endif
