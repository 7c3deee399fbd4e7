/*
 * life-step: frames to later frames.
 *
 * It reads one frame at a time into a world, has an engine (step/step.h) advance it, and writes the
 * result as a frame again. Read it from main, at the bottom.
 */
#include "base/number.h"
#include "step/step.h"
#include "tool/files.h"
#include "tool/options.h"
#include "tool/progress.h"
#include "tool/tool.h"

enum { GENERATIONS, EVERY, THREADS, PROGRESS, ENGINE, MEMORY };

enum {
	MAX_THREADS = 1024,
	LONG_LIST = 10000000, /* cells; writing more than this gets a note */
};

#define MEBIBYTE      ((size_t)1 << 20)
#define MAX_MEBIBYTES ((int64_t)(SIZE_MAX / 2 / MEBIBYTE))

static const struct option option_table[] = {
	[GENERATIONS] = {'n', "generations", "N|inf",
                     "how far to advance (1), such as 500, 1e9 or 2^40"},
	[EVERY] = {0, "every", "K", "write the given frame, each Kth, and the last"},
	[THREADS] = {'j', "threads", "N", "share a large world among N threads (1)"},
	[PROGRESS] = {0, "progress", NULL, "show the rate and time left on standard error"},
	[ENGINE] = {0, "engine", "ENGINE", "on the plane: auto (the default), tiles or hashlife"},
	[MEMORY] = {0, "memory", "MIB", "the most memory for HashLife (1024)"},
	{0},
};

static const struct usage usage = {
	.name = "life-step",
	.operands = "[FILE...]",
	.summary = "Advances each frame, under its own rule and in its own world.",
	.example = "life-soup | life-step -n 90 --every 30 | life-render",
	.options = option_table,
};

static const char *const methods[] = {
	[METHOD_AUTO] = "auto", [METHOD_TILES] = "tiles", [METHOD_HASHLIFE] = "hashlife", NULL};

struct settings {
	int64_t generations; /* or ENDLESS */
	int64_t every;       /* 0 to write the last frame only */
	struct engine_options engine;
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
			settings.generations = option_run(&options);
			break;
		case EVERY:
			settings.every = option_count(&options, 1);
			break;
		case THREADS:
			settings.engine.threads = (int)option_number(&options, 1, MAX_THREADS);
			break;
		case PROGRESS:
			settings.progress = true;
			break;
		case ENGINE:
			settings.engine.method = (enum method)option_choice(&options, CHOICES(methods));
			break;
		case MEMORY:
			settings.engine.memory = (size_t)option_number(&options, 1, MAX_MEBIBYTES) * MEBIBYTE;
			break;
		}
	}
	if (settings.generations == ENDLESS && !settings.every)
		usage_error("-n inf would write nothing without --every");
	settings.engine.horizon = settings.generations == ENDLESS ? INT64_MAX : settings.generations;
	return settings;
}

/* The line that --progress shows for one frame. */
struct frame_progress {
	struct progress line;
	int64_t first_generation;
};

/* The engine calls this as it goes. */
static void show_progress(void *context, int64_t generation, bool steady)
{
	struct frame_progress *const progress = context;

	progress_update(&progress->line, generation - progress->first_generation, steady);
}

/* Sends the frame on at once, so that the next tool of a pipeline can start on it. */
static bool write_frame(const struct world *world, struct error *error)
{
	static bool noted; /* once is enough */

	if (!noted && world_is_long_list(world, LONG_LIST)) {
		note("life-parse --tree", "writing a list of over 10^7 cells");
		noted = true;
	}
	const bool written = frame_write(stdout, world, error);

	flush_output();
	return written;
}

/* Advances the world that the engine has loaded, copies it into `world`, and writes it. */
static bool write_later(struct engine *engine, int64_t generations, struct world *world,
                        struct error *error)
{
	return engine_advance(engine, generations, error) && engine_store(engine, world, error) &&
	       write_frame(world, error);
}

/* For --every: writes the world as it is, each Kth generation after it, and the last. */
static bool write_series(struct engine *engine, struct world *world,
                         const struct settings *settings, struct error *error)
{
	bool going = write_frame(world, error) && engine_load(engine, world, error);

	while (going && settings->generations == ENDLESS)
		going = write_later(engine, settings->every, world, error);
	for (int64_t left = settings->generations; going && left > 0; left -= settings->every)
		going = write_later(engine, lesser(left, settings->every), world, error);
	return going;
}

/* Writes all the output for one frame of the input. */
static bool step_frame(struct engine *engine, struct world *world, const struct settings *settings,
                       struct error *error)
{
	const int64_t generations = settings->generations;

	if (generations != ENDLESS && !check_advance(world->generation, generations, error))
		return false;
	if (generations == 0)
		return write_frame(world, error);
	if (settings->every)
		return write_series(engine, world, settings, error);
	return engine_step(engine, world, generations, error) && write_frame(world, error);
}

int main(int argc, char **argv)
{
	struct settings settings = read_options(argc, argv);
	struct files files = {.names = settings.files, .advise_missing = advise_generations};
	struct world world = {0};
	struct error error = {0};
	struct frame_progress progress;

	if (settings.progress) {
		settings.engine.on_progress = show_progress;
		settings.engine.context = &progress;
	}
	struct engine *const engine = engine_new(settings.engine, &error);

	while (!failed(&error) && files_next_frame(&files, &world, &error)) {
		progress.line = progress_start("generations", settings.generations);
		progress.first_generation = world.generation;
		step_frame(engine, &world, &settings, &error);
		if (settings.progress)
			progress_finish(&progress.line);
	}
	if (error.kind == ERROR_BUDGET)
		advise(&error, "a larger --memory");
	files_close(&files);
	engine_free(engine);
	world_free(&world);
	return finish(&error);
}
