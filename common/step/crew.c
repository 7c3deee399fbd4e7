#include "crew.h"

#include "has_threads.h"

#ifdef HAVE_THREADS

#include <stdbool.h>
#include <stdlib.h>

struct crew {
	mtx_t lock;    /* guards all below */
	cnd_t changed; /* there are new items, or all are done, or it is time to leave */
	crew_job *job;
	void *context;
	size_t items, taken, done;
	bool leaving;
	size_t helpers;
	thrd_t threads[];
};

/* Does items until none is left to take. The lock is held, except during an item. */
static void work(struct crew *crew)
{
	while (crew->taken < crew->items) {
		const size_t item = crew->taken++;

		mtx_unlock(&crew->lock);
		crew->job(crew->context, item);
		mtx_lock(&crew->lock);
		if (++crew->done == crew->items)
			cnd_broadcast(&crew->changed);
	}
}

static int help(void *argument)
{
	struct crew *const crew = argument;

	mtx_lock(&crew->lock);
	for (work(crew); !crew->leaving; work(crew))
		cnd_wait(&crew->changed, &crew->lock);
	mtx_unlock(&crew->lock);
	return 0;
}

struct crew *crew_start(int threads)
{
	struct crew *const crew = calloc(1, sizeof *crew + (size_t)threads * sizeof *crew->threads);

	if (crew && mtx_init(&crew->lock, mtx_plain) == thrd_success) {
		if (cnd_init(&crew->changed) == thrd_success) {
			while (crew->helpers + 1 < (size_t)threads &&
			       thrd_create(&crew->threads[crew->helpers], help, crew) == thrd_success)
				crew->helpers++;
			return crew;
		}
		mtx_destroy(&crew->lock);
	}
	free(crew);
	return NULL;
}

static void share(struct crew *crew, crew_job *job, void *context, size_t items)
{
	mtx_lock(&crew->lock);
	crew->job = job;
	crew->context = context;
	crew->items = items;
	crew->taken = crew->done = 0;
	cnd_broadcast(&crew->changed);
	work(crew);
	while (crew->done < items)
		cnd_wait(&crew->changed, &crew->lock);
	mtx_unlock(&crew->lock);
}

void crew_stop(struct crew *crew)
{
	if (!crew)
		return;
	mtx_lock(&crew->lock);
	crew->leaving = true;
	cnd_broadcast(&crew->changed);
	mtx_unlock(&crew->lock);
	for (size_t i = 0; i < crew->helpers; i++)
		thrd_join(crew->threads[i], NULL);
	cnd_destroy(&crew->changed);
	mtx_destroy(&crew->lock);
	free(crew);
}

#else

struct crew *crew_start(int threads)
{
	(void)threads;
	return NULL;
}

void crew_stop(struct crew *crew)
{
	(void)crew;
}

#endif

void crew_run(struct crew *crew, crew_job *job, void *context, size_t items)
{
#ifdef HAVE_THREADS
	if (crew) {
		share(crew, job, context, items);
		return;
	}
#endif
	(void)crew;
	for (size_t item = 0; item < items; item++)
		job(context, item);
}
