#include "thread_pool.h"

#include "has_threads.h"

#include <stdbool.h>
#include <stdlib.h>

static void run_alone(thread_pool_job *job, void *context, size_t items)
{
	for (size_t item = 0; item < items; item++)
		job(context, item);
}

#ifdef HAVE_THREADS

struct thread_pool {
	mtx_t lock;    /* guards the loop and `stopping` */
	cnd_t changed; /* signalled when a loop starts or ends, and when the pool stops */

	/* The present loop. */
	thread_pool_job *job;
	void *context;
	size_t items, items_taken, items_done;

	bool stopping;
	size_t worker_count;
	thrd_t workers[];
};

/* Runs items until all are taken. The caller holds the lock, which is released during each item. */
static void run_items(struct thread_pool *pool)
{
	while (pool->items_taken < pool->items) {
		const size_t item = pool->items_taken++;

		mtx_unlock(&pool->lock);
		pool->job(pool->context, item);
		mtx_lock(&pool->lock);
		if (++pool->items_done == pool->items)
			cnd_broadcast(&pool->changed);
	}
}

static int worker_main(void *argument)
{
	struct thread_pool *const pool = argument;

	mtx_lock(&pool->lock);
	while (!pool->stopping) {
		if (pool->items_taken < pool->items)
			run_items(pool);
		else
			cnd_wait(&pool->changed, &pool->lock);
	}
	mtx_unlock(&pool->lock);
	return 0;
}

struct thread_pool *thread_pool_start(int threads)
{
	struct thread_pool *const pool =
		calloc(1, sizeof *pool + (size_t)threads * sizeof *pool->workers);

	if (!pool || mtx_init(&pool->lock, mtx_plain) != thrd_success) {
		free(pool);
		return NULL;
	}
	if (cnd_init(&pool->changed) != thrd_success) {
		mtx_destroy(&pool->lock);
		free(pool);
		return NULL;
	}
	while (pool->worker_count + 1 < (size_t)threads &&
	       thrd_create(&pool->workers[pool->worker_count], worker_main, pool) == thrd_success)
		pool->worker_count++;
	return pool;
}

void thread_pool_run(struct thread_pool *pool, thread_pool_job *job, void *context, size_t items)
{
	if (!pool) {
		run_alone(job, context, items);
		return;
	}
	mtx_lock(&pool->lock);
	pool->job = job;
	pool->context = context;
	pool->items = items;
	pool->items_taken = pool->items_done = 0;
	cnd_broadcast(&pool->changed);
	run_items(pool);
	while (pool->items_done < items)
		cnd_wait(&pool->changed, &pool->lock);
	mtx_unlock(&pool->lock);
}

void thread_pool_stop(struct thread_pool *pool)
{
	if (!pool)
		return;
	mtx_lock(&pool->lock);
	pool->stopping = true;
	cnd_broadcast(&pool->changed);
	mtx_unlock(&pool->lock);
	for (size_t i = 0; i < pool->worker_count; i++)
		thrd_join(pool->workers[i], NULL);
	cnd_destroy(&pool->changed);
	mtx_destroy(&pool->lock);
	free(pool);
}

#else /* Without threads, every pool is NULL. */

struct thread_pool *thread_pool_start(int threads)
{
	(void)threads;
	return NULL;
}

void thread_pool_run(struct thread_pool *pool, thread_pool_job *job, void *context, size_t items)
{
	(void)pool;
	run_alone(job, context, items);
}

void thread_pool_stop(struct thread_pool *pool)
{
	(void)pool;
}

#endif
