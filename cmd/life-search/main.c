/*
 * life-search: still lifes, oscillators and ships, from their description or a part. See search.h.
 */
#include "base/array.h"
#include "search.h"
#include "tool/files.h"
#include "tool/progress.h"
#include "tool/tool.h"

/* Limits the frames that --rotor reads. One more may follow, which repeats the first. */
enum { MOST_GENERATIONS = 10000 };

/* The search of one space, which --smallest runs several times. */
struct job {
	const struct settings *settings;
	struct space space;
	const struct world *frame; /* whose name and generation a completion gets; or NULL */
	struct effort effort;
	int64_t population;            /* of the last result */
	enum unlimited_side unlimited; /* from the last run of the portfolio */
};

static bool write_frame(void *context, struct world *result, struct error *error)
{
	const struct world *const frame = ((struct job *)context)->frame;

	if (frame) {
		result->generation = frame->generation;
		memcpy(result->name, frame->name, sizeof result->name);
	}
	frame_write(stdout, result, error);
	flush_output();
	return !failed(error);
}

static bool note_population(void *context, struct world *result, struct error *error)
{
	((struct job *)context)->population = world_population(result);
	return !failed(error);
}

/* Finds results of at most `most` cells, or any if that is negative. False if there is none. */
static bool search(struct job *job, int64_t most, int64_t wanted, result_writer *write)
{
	struct space of_results = job->space, of_patterns = job->space;
	struct results results = {&of_results, wanted, write, job, .error = job->effort.error};
	/* A symmetric pattern may be several images of one result. */
	const int64_t images = symmetry_order(job->space.symmetry);

	of_results.max_population = most;
	if (most >= 0 && most < MOST_UNKNOWNS &&
	    (of_patterns.max_population < 0 || images * most < of_patterns.max_population))
		of_patterns.max_population = images * most;
	if (results_start(&results))
		job->unlimited = run_portfolio(of_patterns, job->settings->seed, &job->effort, &results);
	results_free(&results);
	return results.written > 0;
}

static int64_t find_population(void *context, int64_t most)
{
	struct job *const job = context;

	return search(job, most, 1, note_population) ? job->population : -1;
}

/* Writes the results. If there is none, it sets the error to what has been proved. */
static void run_job(const struct settings *settings, struct space space, const struct world *frame,
                    struct error *error)
{
	struct search_report report = search_report_start(settings->progress);
	struct job job = {settings, space, frame,
	                  .effort = {error, search_report_update, .context = &report}};
	int64_t most = space.max_population;

	snprintf(report.advice, sizeof report.advice, "%s", advice_on_long_search(settings));
	if (settings->smallest)
		most = find_least_population(most, find_population, &job);
	const bool found = !failed(error) && (most >= 0 || !settings->smallest) &&
	                   search(&job, most, settings->count, write_frame);

	search_report_finish(&report);
	if (!found && !failed(error))
		describe_none(settings, &space, job.unlimited, error);
}

static void complete(const struct settings *settings, const struct world *frames, size_t count,
                     struct error *error)
{
	struct space space;
	struct given given;

	if (make_completion(settings, frames, count, &space, &given, error))
		run_job(settings, space, frames, error);
	free(given.cells);
}

/* For --free. Returns whether every frame had a completion. */
static bool complete_each(const struct settings *settings, struct files *files, struct error *error)
{
	struct world frame = {0};
	bool all_found = true;

	for (int64_t number = 1; files_next_frame(files, &frame, error); number++) {
		struct error outcome = {.file = files_place(files, &frame, number)};

		complete(settings, &frame, 1, &outcome);
		all_found &= !failed(&outcome);
		if (outcome.kind == ERROR_NONE_FOUND)
			report(&outcome, "");
		else if (failed(&outcome))
			*error = outcome;
	}
	world_free(&frame);
	return all_found;
}

static void complete_rotor(const struct settings *settings, struct files *files,
                           struct error *error)
{
	struct world *frames = NULL, frame = {0};
	size_t count = 0, capacity = 0;

	while (files_next_frame(files, &frame, error)) {
		if (count > MOST_GENERATIONS) {
			fail(error, 0, "a rotor may have at most %d generations", MOST_GENERATIONS);
		} else if (RESERVE(frames, capacity, count + 1)) {
			frames[count++] = frame;
			frame = (struct world){0};
		} else {
			fail_memory(error);
		}
	}
	if (count && !failed(error)) {
		error->file = NULL;
		complete(settings, frames, count, error);
	}
	while (count > 0)
		world_free(&frames[--count]);
	world_free(&frame);
	free(frames);
}

int main(int argc, char **argv)
{
	static struct settings settings; /* static, so that its memory is no leak if bad usage exits */
	struct error error = {0};
	bool all_found = true;

	read_settings(&settings, argc, argv, &error);
	struct files files = {.names = settings.files};

	if (settings.rotor)
		complete_rotor(&settings, &files, &error);
	else if (settings.free_count)
		all_found = complete_each(&settings, &files, &error);
	else if (!failed(&error))
		run_job(&settings, settings.space, NULL, &error);
	files_close(&files);
	free(settings.free_boxes);
	const int status = finish(&error);

	return status == STATUS_OK && !all_found ? STATUS_NONE_FOUND : status;
}
