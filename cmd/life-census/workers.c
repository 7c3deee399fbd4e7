/*
 * Each worker takes the next frame from the input, and examines it alone. Frames take very
 * different times, so their findings wait in a queue, in the order of the input. Whoever finishes
 * a frame passes all that are ready at the head of the queue to the output. So the output is the
 * same with any number of workers, and at any moment it covers the first so many frames.
 */
#include "census.h"

#include "base/has_threads.h"
#include "base/thread_pool.h"

#include <stdlib.h>

/* Without threads. A signal is noticed while a frame runs, and between frames. */
static void examine_in_turn(struct input *input, struct output *output,
                            const struct settings *settings)
{
	struct examiner examiner;
	struct world world = {0};
	struct findings findings = {0};
	bool going = true;

	examiner_start(&examiner, settings);
	while (going && input_next(input, &world, &findings)) {
		examine(&examiner, &world, &findings);
		going = !interrupted() && output_add(output, &findings);
		findings_free(&findings);
	}
	examiner_free(&examiner);
	world_free(&world);
	output_finish(output, &input->error);
}

#ifdef HAVE_THREADS

/* So much may wait behind a slow frame, for each worker: a few seconds of small soups. */
enum { QUEUE_BYTES = 1 << 25 };

struct job {
	struct findings findings;
	bool done;
	struct job *next;
};

struct workers {
	const struct settings *settings;

	mtx_t reading; /* guards the input; a thread that needs both locks takes this one first */
	struct input *input;

	mtx_t writing; /* guards all the rest */
	struct output *output;
	struct job *head, **tail;
	size_t bytes;  /* of the findings that wait in the queue */
	bool stopped;  /* the output wants no more */
	bool finished; /* the output has been finished */
	cnd_t room;    /* is signalled when jobs leave the queue */
};

/* Waits until the queue has room. False if the census has stopped. */
static bool wait_for_room(struct workers *workers)
{
	mtx_lock(&workers->writing);
	while (!workers->stopped && workers->bytes / QUEUE_BYTES >= (size_t)workers->settings->threads)
		cnd_wait(&workers->room, &workers->writing);
	const bool going = !workers->stopped;

	mtx_unlock(&workers->writing);
	return going;
}

/* Reads a frame, and puts a job for it at the end of the queue. NULL if there is none. */
static struct job *take_job(struct workers *workers, struct world *world)
{
	struct findings findings = {0};
	struct job *job = NULL;

	mtx_lock(&workers->reading);
	if (wait_for_room(workers) && input_next(workers->input, world, &findings)) {
		job = malloc(sizeof *job);
		if (job) {
			*job = (struct job){.findings = findings};
			mtx_lock(&workers->writing);
			*workers->tail = job;
			workers->tail = &job->next;
			mtx_unlock(&workers->writing);
		} else {
			findings_free(&findings);
			fail_memory(&workers->input->error);
		}
	}
	mtx_unlock(&workers->reading);
	return job;
}

static void finish_job(struct workers *workers, struct job *job)
{
	mtx_lock(&workers->writing);
	job->done = true;
	workers->bytes += findings_bytes(&job->findings);
	while ((job = workers->head) && job->done) {
		/* After a signal, the frame may have been given up. */
		if (!workers->stopped)
			workers->stopped = interrupted() || !output_add(workers->output, &job->findings);
		workers->bytes -= findings_bytes(&job->findings);
		workers->head = job->next;
		if (!workers->head)
			workers->tail = &workers->head;
		findings_free(&job->findings);
		free(job);
		cnd_broadcast(&workers->room);
	}
	mtx_unlock(&workers->writing);
}

static void work(void *context, size_t number)
{
	struct workers *const workers = context;
	struct examiner examiner;
	struct world world = {0};

	(void)number;
	examiner_start(&examiner, workers->settings);
	for (struct job *job; (job = take_job(workers, &world));) {
		examine(&examiner, &world, &job->findings);
		finish_job(workers, job);
		if (failed(&examiner.error))
			break;
	}
	examiner_free(&examiner);
	world_free(&world);
}

/* After a signal this is called twice, and the workers may still be running. */
static void finish_output(void *context)
{
	struct workers *const workers = context;

	mtx_lock(&workers->writing);
	if (!workers->finished)
		output_finish(workers->output, &workers->input->error);
	workers->finished = true;
	mtx_unlock(&workers->writing);
}

static void run_workers(void *context)
{
	struct workers *const workers = context;
	struct thread_pool *const pool = thread_pool_start(workers->settings->threads);

	thread_pool_run(pool, work, workers, (size_t)workers->settings->threads);
	thread_pool_stop(pool);
	finish_output(workers);
}

/* False, with nothing done, if the system gives no thread. */
static bool examine_on_threads(struct workers *workers)
{
	if (mtx_init(&workers->reading, mtx_plain) != thrd_success ||
	    mtx_init(&workers->writing, mtx_plain) != thrd_success ||
	    cnd_init(&workers->room) != thrd_success)
		return false;
	const bool ran = run_watched(run_workers, finish_output, workers);

	cnd_destroy(&workers->room);
	mtx_destroy(&workers->writing);
	mtx_destroy(&workers->reading);
	return ran;
}

#endif

void examine_all(struct input *input, struct output *output, const struct settings *settings)
{
#ifdef HAVE_THREADS
	struct workers workers = {settings, .input = input, .output = output, .tail = &workers.head};

	if (examine_on_threads(&workers))
		return;
#endif
	examine_in_turn(input, output, settings);
}
