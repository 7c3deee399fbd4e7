/* Threads that share out loops. A NULL pool is the calling thread alone. */
#ifndef THREAD_POOL_H
#define THREAD_POOL_H

#include <stddef.h>

struct thread_pool;

typedef void thread_pool_job(void *context, size_t item);

/* Starts as many of the threads as the system allows, which may be none. */
struct thread_pool *thread_pool_start(int threads);

/* Does the job for each item from 0, on whichever thread is free, and waits for them all. */
void thread_pool_run(struct thread_pool *pool, thread_pool_job *job, void *context, size_t items);

void thread_pool_stop(struct thread_pool *pool);

#endif
