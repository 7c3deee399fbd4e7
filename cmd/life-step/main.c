/* life-step: frames to later frames. */
#include "base/number.h"
#include "step/step.h"
#include "strips.h"
#include "tool/files.h"
#include "tool/progress.h"
#include "tool/tool.h"
#include "tool/values.h"

enum { GENERATIONS, EVERY, THREADS, PROGRESS, ENGINE, MEMORY };
enum { MAX_THREADS = 1024, LONG_LIST = 10000000 };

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
	int64_t generations, every; /* `every` is 0 to write the last frame only */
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
			settings.every = option_generations(&options, 1);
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
			settings.engine.memory = (size_t)option_number(&options, 1, (int64_t)(SIZE_MAX >> 21))
			                         << 20;
			break;
		}
	}
	if (settings.generations == ENDLESS && !settings.every)
		usage_error("-n inf would write nothing without --every");
	settings.engine.horizon = settings.generations == ENDLESS ? INT64_MAX : settings.generations;
	return settings;
}

/* The progress line of the frame that started at generation `first`. */
struct watch {
	struct progress progress;
	int64_t first;
};

static void watch_engine(void *context, int64_t generation, bool steady)
{
	struct watch *const watch = context;

	progress_update(&watch->progress, generation - watch->first, steady);
}

static bool write_frame(const struct world *world, struct error *error)
{
	static bool noted;

	if (!noted && world_is_long_list(world, LONG_LIST)) {
		note("life-parse --tree", "writing a list of over 10^7 cells");
		noted = true;
	}
	const bool written = frame_write(stdout, world, error);

	flush_output();
	return written;
}

static bool run(struct engine *engine, struct world *world, const struct settings *settings,
                struct error *error)
{
	const bool endless = settings->generations == ENDLESS;

	if (!endless && !check_advance(world->generation, settings->generations, error))
		return false;
	if (settings->generations == 1 && !settings->every && !settings->progress)
		return step_once(engine, world, error) && write_frame(world, error);
	if ((settings->every || !settings->generations) && !write_frame(world, error))
		return false;
	if (settings->generations && !engine_load(engine, world, error))
		return false;
	for (int64_t left = endless ? INT64_MAX : settings->generations; left > 0;) {
		const int64_t leg = settings->every ? lesser(left, settings->every) : left;

		if (!engine_advance(engine, leg, error) || !engine_store(engine, world, error) ||
		    !write_frame(world, error))
			return false;
		if (!endless)
			left -= leg;
	}
	return true;
}

int main(int argc, char **argv)
{
	struct settings settings = read_options(argc, argv);
	struct files files = {.names = settings.files};
	struct world world = {0};
	struct error error = {0};
	struct watch watch;

	settings.engine.watcher = settings.progress ? watch_engine : NULL;
	settings.engine.context = &watch;
	struct engine *const engine = engine_new(settings.engine, &error);

	while (!failed(&error) && files_next_frame(&files, &world, &error)) {
		watch =
			(struct watch){progress_start("generations", settings.generations), world.generation};
		run(engine, &world, &settings, &error);
		if (settings.progress)
			progress_finish(&watch.progress);
	}
	files_close(&files);
	engine_free(engine);
	world_free(&world);
	return finish(&error);
}
