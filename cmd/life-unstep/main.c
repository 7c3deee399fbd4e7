/* life-unstep: frames to earlier frames. unstep.h explains how. */
#include "tool/files.h"
#include "tool/options.h"
#include "tool/tool.h"
#include "unstep.h"

#include <inttypes.h>

enum { GENERATIONS, REWIND, PROGRESS, MARGIN, POPULATION, SMALLEST, COUNT, SEED };

enum { DEFAULT_MARGIN = 3 };

static const struct option option_table[] = {
	[GENERATIONS] = {'n', "generations", "N", "how far to go back (1)"},
	[REWIND] = {0, "rewind", NULL, "never search; leave out the frames that need it"},
	[PROGRESS] = {0, "progress", NULL, "show the search's work on standard error"},
	[MARGIN] = {0, "margin", "CELLS", "on the plane, search this far around the cells (3)"},
	[POPULATION] = {0, "max-population", "P", "the most live cells that an ancestor may have"},
	[SMALLEST] = {0, "smallest", NULL, "find an ancestor of the least population"},
	[COUNT] = {0, "count", "K|all", "write up to K different ancestors of each frame (1)"},
	[SEED] = {0, "seed", "S", "vary the search"},
	{0},
};

static const struct usage usage = {
	.name = "life-unstep",
	.operands = "[FILE...]",
	.summary = "Writes an ancestor of each frame: a frame that life-step turns into it.",
	.example = "life-parse -p R-pentomino | life-unstep -n 4 | life-render",
	.options = option_table,
};

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {
		.generations = 1,
		.margin = DEFAULT_MARGIN,
		.max_population = -1,
		.count = 1,
		.files = options.operands,
	};

	while (options_next(&options)) {
		switch (options.index) {
		case GENERATIONS:
			settings.generations = option_count(&options, 0);
			break;
		case REWIND:
			settings.rewind = true;
			break;
		case MARGIN:
			settings.margin = option_count(&options, 0);
			break;
		case POPULATION:
			settings.max_population = option_count(&options, 0);
			break;
		case SMALLEST:
			settings.smallest = true;
			break;
		case COUNT:
			settings.count = option_count_or_all(&options);
			break;
		case SEED:
			settings.seed = usage_number(options.label, options.value, 0, UINT64_MAX);
			break;
		case PROGRESS:
			settings.progress = true;
			break;
		}
		settings.must_search |= options.index >= MARGIN;
	}
	if (settings.rewind && settings.must_search)
		usage_error("--rewind never searches, so it takes no --margin, --max-population, "
		            "--smallest, --count or --seed");
	return settings;
}

/* The frame is named as the census names it: by its name, or its number in the stream. */
static void report_on_frame(struct error message, const char *label, const struct world *frame,
                            int64_t number)
{
	char place[FRAME_PLACE_SIZE];

	message.file = frame_place(place, NULL, frame->name, number);
	report(&message, label);
}

/*
 * Says why the frame's objects were not just run backwards. If they passed the limit of the plane,
 * and the search would be refused too, then that limit is the error.
 */
static void explain_search(const struct settings *settings, enum rewind result,
                           const struct world *frame, int64_t number, struct error *error)
{
	const struct size region = box_size(box_grown(world_extent(frame), settings->margin));
	const char *obstacle = frame->edge == EDGE_DEAD ? "each other or a wall" : "each other";
	struct error message = {0};

	if (result == REWIND_TOO_FAR) {
		obstacle = "the limit on coordinates";
		if (!check_unknowns(region, settings->generations, &message)) {
			fail_coordinates(0, error);
			advise(error, "a lower -n");
			return;
		}
	}
	fail(&message, 0,
	     "its objects cannot go back so far without meeting %s, so the ancestor is searched for",
	     obstacle);
	advise(&message, "a lower -n");
	report_on_frame(message, "note: ", frame, number);
}

/* False with the error set; or if the frame has no ancestor, which it reports unless rewinding. */
static bool unstep(struct searcher *searcher, struct analysis *analysis, struct ancestor *ancestor,
                   const struct world *frame, int64_t number, struct error *error)
{
	const struct settings *const settings = searcher->settings;
	const int64_t generations = settings->generations;
	struct error verdict = {0};

	if (generations == 0) {
		frame_write(stdout, frame, error);
		flush_output();
		return !failed(error);
	}
	if (!settings->must_search) {
		const enum rewind result = unstep_objects(analysis, ancestor, frame, generations, error);

		if (result == REWIND_DONE ||
		    (!failed(error) && unstep_cycle(ancestor, frame, generations, error)))
			return true;
		if (settings->rewind)
			return false;
		if (result != REWIND_NO_OBJECTS && !failed(error))
			explain_search(settings, result, frame, number, error);
	}
	if (!failed(error) && unstep_by_search(searcher, ancestor, frame, &verdict, error))
		return true;
	if (!failed(error))
		report_on_frame(verdict, "", frame, number);
	return false;
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	const struct analysis_options options = {PRESENT_GENERATIONS,
	                                         .max_population = DEFAULT_MAX_POPULATION};
	struct files files = {.names = settings.files, .advise_missing = advise_generations};
	struct world frame = {0};
	struct error error = {0};
	struct analysis *const analysis = analysis_new(options, &error);
	struct ancestor ancestor = {
		.engine = engine_new((struct engine_options){.horizon = settings.generations}, &error)};
	struct searcher searcher = {.settings = &settings};
	int64_t read = 0, left_out = 0;

	while (files_next_frame(&files, &frame, &error))
		left_out += !unstep(&searcher, analysis, &ancestor, &frame, ++read, &error);
	if (settings.rewind && left_out && !failed(&error))
		note("",
		     "left out %" PRId64 " of %" PRId64 " frames, which cannot be run %" PRId64
		     " generations backwards without a search",
		     left_out, read, settings.generations);
	files_close(&files);
	analysis_free(analysis);
	ancestor_free(&ancestor);
	world_free(&frame);
	const int status = finish(&error);
	const bool is_enough = settings.rewind ? left_out < read : left_out == 0;

	return status == STATUS_OK && !is_enough ? STATUS_NONE_FOUND : status;
}
