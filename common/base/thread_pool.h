/*
 * A thread pool for parallel loops. The threads are started once, and sleep between the loops.
 *
 * NULL is a valid pool: it stands for the calling thread alone. So a caller needs no second path
 * for one thread, or for a C library without <threads.h>.
 */
#ifndef THREAD_POOL_H
#define THREAD_POOL_H

#include <stddef.h>

struct thread_pool;

/* The body of a loop. Several threads run it at once, each with a different item. */
typedef void thread_pool_job(void *context, size_t item);

/* The calling thread counts as one of the `threads`. If the system allows fewer, it uses those. */
struct thread_pool *thread_pool_start(int threads);

/* Runs the job for each item from 0 to items - 1, on any free thread, and waits for them all. */
void thread_pool_run(struct thread_pool *pool, thread_pool_job *job, void *context, size_t items);

void thread_pool_stop(struct thread_pool *pool);

#endif
