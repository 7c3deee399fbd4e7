/* life-step: frames to later frames. */
#include "number.h"
#include "progress.h"
#include "step/step.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"

#include <string.h>

enum { GENERATIONS, EVERY, THREADS, PROGRESS };
enum { ENDLESS = -1, MAX_THREADS = 1024 };

static const struct option option_table[] = {
	[GENERATIONS] = {'n', "generations", "N|inf", "how far to advance (1); inf needs --every"},
	[EVERY] = {0, "every", "K", "write the given frame, each Kth one, and the last"},
	[THREADS] = {'j', "threads", "N", "share a large world among N threads (1)"},
	[PROGRESS] = {0, "progress", NULL, "show the rate and time left on standard error"},
	{0},
};

static const struct usage usage = {
	.name = "life-step",
	.operands = "[FILE...]",
	.summary = "Advances each frame, under its own rule and in its own world.",
	.example = "life-soup | life-step -n 90 --every 30 | life-render",
	.options = option_table,
};

struct settings {
	int64_t generations, every; /* `every` is 0 to write the last frame only */
	int threads;
	bool progress;
	char **files;
};

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {.generations = 1, .files = options.operands};

	while (options_next(&options)) {
		switch (options.index) {
		case GENERATIONS:
			settings.generations =
				strcmp(options.value, "inf") == 0 ? ENDLESS : option_number(&options, 0, INT64_MAX);
			break;
		case EVERY:
			settings.every = option_number(&options, 1, INT64_MAX);
			break;
		case THREADS:
			settings.threads = (int)option_number(&options, 1, MAX_THREADS);
			break;
		case PROGRESS:
			settings.progress = true;
			break;
		}
	}
	if (settings.generations == ENDLESS && !settings.every)
		usage_error("-n inf would write nothing without --every");
	return settings;
}

static void write_frame(const struct world *world)
{
	frame_write(stdout, world);
	flush_output();
}

/* With a progress line, a long run is cut into strides. */
static bool advance(struct engine *engine, int64_t generations, struct progress *progress,
                    struct error *error)
{
	while (generations > 0) {
		const int64_t stride = progress ? lesser(generations, progress->stride) : generations;

		if (!engine_advance(engine, stride, error))
			return false;
		if (progress)
			progress_update(progress, stride);
		generations -= stride;
	}
	return true;
}

static bool run(struct engine *engine, struct world *world, const struct settings *settings,
                struct progress *progress, struct error *error)
{
	const bool endless = settings->generations == ENDLESS;

	if (!endless && !check_advance(world->generation, settings->generations, error))
		return false;
	if (settings->generations == 1 && !settings->every && !progress) {
		if (!engine_step_once(engine, world, error))
			return false;
		write_frame(world);
		return true;
	}
	if (settings->every || !settings->generations)
		write_frame(world);
	if (settings->generations && !engine_load(engine, world, error))
		return false;
	for (int64_t left = endless ? INT64_MAX : settings->generations; left > 0;) {
		const int64_t leg = settings->every ? lesser(left, settings->every) : left;

		if (!advance(engine, leg, progress, error) || !engine_store(engine, world, error))
			return false;
		write_frame(world);
		if (!endless)
			left -= leg;
	}
	return true;
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	struct files files = {.names = settings.files};
	struct world world = {0};
	struct error error = {0};
	struct engine *const engine =
		engine_new((struct engine_options){.threads = settings.threads}, &error);

	while (!failed(&error) && files_next_frame(&files, &world, &error)) {
		struct progress progress = progress_start(settings.generations);

		run(engine, &world, &settings, settings.progress ? &progress : NULL, &error);
		if (settings.progress)
			progress_finish(&progress);
	}
	files_close(&files);
	engine_free(engine);
	world_free(&world);
	return finish(&error);
}
