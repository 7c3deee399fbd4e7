#include "crew.h"

#include "has_threads.h"

#ifdef HAVE_THREADS

#include <stdint.h>
#include <stdlib.h>

struct crew {
	mtx_t lock;    /* guards all below */
	cnd_t changed; /* a round has begun or ended */
	uint64_t round;
	size_t seated, busy; /* helpers that have taken a number, and that are still in this round */
	crew_job *job;       /* NULL tells the helpers to leave */
	void *context;
	size_t items, helpers;
	thrd_t threads[];
};

static void do_share(const struct crew *crew, size_t seat)
{
	const size_t seats = crew->helpers + 1;

	crew->job(crew->context, crew->items * seat / seats, crew->items * (seat + 1) / seats);
}

static int help(void *argument)
{
	struct crew *const crew = argument;

	mtx_lock(&crew->lock);
	const size_t seat = ++crew->seated;

	for (uint64_t done = 0;; done++) {
		while (crew->round == done)
			cnd_wait(&crew->changed, &crew->lock);
		if (!crew->job)
			break;
		mtx_unlock(&crew->lock);
		do_share(crew, seat);
		mtx_lock(&crew->lock);
		if (--crew->busy == 0)
			cnd_broadcast(&crew->changed);
	}
	mtx_unlock(&crew->lock);
	return 0;
}

static void begin_round(struct crew *crew, crew_job *job, void *context, size_t items)
{
	mtx_lock(&crew->lock);
	crew->job = job;
	crew->context = context;
	crew->items = items;
	crew->busy = crew->helpers;
	crew->round++;
	cnd_broadcast(&crew->changed);
	mtx_unlock(&crew->lock);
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

void crew_run(struct crew *crew, crew_job *job, void *context, size_t items)
{
	if (!crew) {
		job(context, 0, items);
		return;
	}
	begin_round(crew, job, context, items);
	do_share(crew, 0);
	mtx_lock(&crew->lock);
	while (crew->busy)
		cnd_wait(&crew->changed, &crew->lock);
	mtx_unlock(&crew->lock);
}

void crew_stop(struct crew *crew)
{
	if (!crew)
		return;
	begin_round(crew, NULL, NULL, 0);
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

void crew_run(struct crew *crew, crew_job *job, void *context, size_t items)
{
	(void)crew;
	job(context, 0, items);
}

void crew_stop(struct crew *crew)
{
	(void)crew;
}

#endif
