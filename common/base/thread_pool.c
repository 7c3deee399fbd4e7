#include "thread_pool.h"

#include "has_threads.h"

#ifdef HAVE_THREADS

#include <stdbool.h>
#include <stdlib.h>

struct thread_pool {
	mtx_t lock;    /* guards all below */
	cnd_t changed; /* there are new items, or all are done, or it is time to leave */
	thread_pool_job *job;
	void *context;
	size_t items, taken, done;
	bool leaving;
	size_t helpers;
	thrd_t threads[];
};

/* Does items until none is left to take. The lock is held, except during an item. */
static void work(struct thread_pool *pool)
{
	while (pool->taken < pool->items) {
		const size_t item = pool->taken++;

		mtx_unlock(&pool->lock);
		pool->job(pool->context, item);
		mtx_lock(&pool->lock);
		if (++pool->done == pool->items)
			cnd_broadcast(&pool->changed);
	}
}

static int help(void *argument)
{
	struct thread_pool *const pool = argument;

	mtx_lock(&pool->lock);
	for (work(pool); !pool->leaving; work(pool))
		cnd_wait(&pool->changed, &pool->lock);
	mtx_unlock(&pool->lock);
	return 0;
}

struct thread_pool *thread_pool_start(int threads)
{
	struct thread_pool *const pool =
		calloc(1, sizeof *pool + (size_t)threads * sizeof *pool->threads);

	if (pool && mtx_init(&pool->lock, mtx_plain) == thrd_success) {
		if (cnd_init(&pool->changed) == thrd_success) {
			while (pool->helpers + 1 < (size_t)threads &&
			       thrd_create(&pool->threads[pool->helpers], help, pool) == thrd_success)
				pool->helpers++;
			return pool;
		}
		mtx_destroy(&pool->lock);
	}
	free(pool);
	return NULL;
}

static void share(struct thread_pool *pool, thread_pool_job *job, void *context, size_t items)
{
	mtx_lock(&pool->lock);
	pool->job = job;
	pool->context = context;
	pool->items = items;
	pool->taken = pool->done = 0;
	cnd_broadcast(&pool->changed);
	work(pool);
	while (pool->done < items)
		cnd_wait(&pool->changed, &pool->lock);
	mtx_unlock(&pool->lock);
}

void thread_pool_stop(struct thread_pool *pool)
{
	if (!pool)
		return;
	mtx_lock(&pool->lock);
	pool->leaving = true;
	cnd_broadcast(&pool->changed);
	mtx_unlock(&pool->lock);
	for (size_t i = 0; i < pool->helpers; i++)
		thrd_join(pool->threads[i], NULL);
	cnd_destroy(&pool->changed);
	mtx_destroy(&pool->lock);
	free(pool);
}

#else

struct thread_pool *thread_pool_start(int threads)
{
	(void)threads;
	return NULL;
}

void thread_pool_stop(struct thread_pool *pool)
{
	(void)pool;
}

#endif

void thread_pool_run(struct thread_pool *pool, thread_pool_job *job, void *context, size_t items)
{
#ifdef HAVE_THREADS
	if (pool) {
		share(pool, job, context, items);
		return;
	}
#endif
	(void)pool;
	for (size_t item = 0; item < items; item++)
		job(context, item);
}
