/* life-render: frames to something to look at or to save. */
#include "animate.h"
#include "render.h"
#include "screen.h"
#include "spool.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"
#include "view.h"

#include <string.h>

enum trait {
	DRAWN = 1,     /* it needs the cells in view as a picture */
	SPACED = 2,    /* a blank line comes between frames */
	ONE_FRAME = 4, /* it cannot hold a second */
	SAVED = 8,     /* it saves cells, so it cannot zoom */
	MOVIE = 16,    /* it is an animation by itself */
};

static const struct format {
	const char *name;
	renderer *render;
	int traits;
	int down, across, extra; /* on a terminal: the dots in a character, and the lines of text */
	const char *live, *dead;
} formats[] = {
	{"text", render_text, DRAWN | SPACED, 1, 1, 1, "X", "."},
	{"classic", render_classic, DRAWN, 1, 1, 2, CLASSIC_LIVE, CLASSIC_DEAD},
	{"blocks", render_blocks, DRAWN | SPACED, 2, 1, .extra = 1},
	{"braille", render_braille, DRAWN | SPACED, 4, 2, .extra = 1},
	{"rle", render_rle, .traits = SAVED},
	{"mc", render_macrocell, .traits = SAVED | ONE_FRAME},
	{"cells", render_cells, .traits = SAVED | DRAWN | ONE_FRAME},
	{"life106", render_life106, .traits = SAVED | ONE_FRAME},
	{"pairs", render_pairs, .traits = SAVED | ONE_FRAME},
	{"pbm", render_pbm, .traits = DRAWN},
	{"gif", render_gif, .traits = DRAWN | MOVIE},
	{0},
};

enum { FORMAT, LIVE, DEAD, VIEW, ZOOM, ANIMATE, DELAY, SCALE };
enum { MAX_DELAY = 655350, MAX_SCALE = 65535 }; /* the most that a GIF can say */

static const struct option option_table[] = {
	[FORMAT] = {'f', "format", "FORMAT", "what to write (text)"},
	[LIVE] = {0, "live", "CHAR", "a live cell in text and classic"},
	[DEAD] = {0, "dead", "CHAR", "a dead cell in text and classic"},
	[VIEW] = {0, "view", "VIEW", "TOP,LEFT,ROWSxCOLUMNS, or all to hold every frame"},
	[ZOOM] = {0, "zoom", "N|fit", "let each dot stand for N by N cells"},
	[ANIMATE] = {0, "animate", NULL, "redraw in place on the terminal"},
	[DELAY] = {0, "delay", "MS", "time for a frame in --animate and gif (100)"},
	[SCALE] = {0, "scale", "PIXELS", "the side of a dot in pbm and gif"},
	{0},
};

static const struct usage usage = {
	.name = "life-render",
	.operands = "[FILE...]",
	.summary = "Writes frames to look at or to save, as",
	.formats = {formats, sizeof *formats},
	.example = "life-soup | life-step -n 200 --every 1 | life-render -f gif >soup.gif",
	.options = option_table,
};

struct settings {
	const struct format *format;
	struct scene scene; /* with its parts that are the same for the whole stream */
	struct viewer viewer;
	bool view_all, animate;
	char **files;
};

static struct settings read_options(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {formats, .scene.delay = 100, .files = options.operands};
	struct pen *const pen = &settings.scene.pen;

	while (options_next(&options)) {
		switch (options.index) {
		case FORMAT:
			settings.format = &formats[option_choice(&options, CHOICES(formats))];
			break;
		case LIVE:
			pen->live = option_character(&options);
			break;
		case DEAD:
			pen->dead = option_character(&options);
			break;
		case VIEW:
			settings.scene.has_view = true;
			settings.view_all = strcmp(options.value, "all") == 0;
			if (!settings.view_all)
				settings.viewer.chosen = option_box(&options);
			break;
		case ZOOM:
			settings.viewer.zoom = strcmp(options.value, "fit") == 0
			                           ? ZOOM_FIT
			                           : option_number(&options, 1, 4 * MAX_COORDINATE);
			break;
		case ANIMATE:
			settings.animate = true;
			break;
		case DELAY:
			settings.scene.delay = option_number(&options, 0, MAX_DELAY);
			break;
		case SCALE:
			settings.scene.scale = option_number(&options, 1, MAX_SCALE);
			break;
		}
	}
	if (settings.format->traits & MOVIE)
		settings.animate = false;
	if (settings.animate && !settings.format->across)
		usage_error("--animate draws on a terminal, which %s is not for", settings.format->name);
	if (settings.viewer.zoom && settings.format->traits & SAVED)
		usage_error("--zoom is for pictures, and %s saves cells", settings.format->name);
	*pen = (struct pen){pen->live ? pen->live : settings.format->live,
	                    pen->dead ? pen->dead : settings.format->dead,
	                    settings.animate ? animation_put : put_output};
	return settings;
}

/* The dots that a screen of this size shows, if the environment gives no other. */
static struct box dots_on_screen(const struct format *format, int64_t lines, int64_t columns)
{
	return (struct box){0, 0,
	                    greater(screen_size("LINES", lines) - format->extra, 1) * format->down,
	                    screen_size("COLUMNS", columns) * format->across};
}

static struct viewer start_viewer(const struct settings *settings)
{
	const struct format *const format = settings->format;
	const int64_t side = greater(EASY_SIDE / greater(settings->scene.scale, 1), 1);
	struct viewer viewer = settings->viewer;

	viewer.trusted = settings->scene.has_view && !settings->view_all;
	viewer.steady = settings->animate || format->traits & MOVIE;
	viewer.screen = format->across ? dots_on_screen(format, USUAL_LINES, USUAL_COLUMNS)
	                               : (struct box){0, 0, side, side};
	if (settings->animate)
		viewer.drawn = dots_on_screen(format, MOST_LINES, MOST_COLUMNS);
	return viewer;
}

static bool show(struct scene *scene, struct viewer *viewer, const struct settings *settings,
                 struct error *error)
{
	static bool noted;
	const struct format *const format = settings->format;
	const bool in_view = choose_view(viewer, scene);

	if (scene->number > 0 && format->traits & ONE_FRAME)
		return fail(error, 0, "%s holds one frame, and here is a second", format->name) ||
		       advise(error, "-f rle");
	if (format->traits & DRAWN && !take_picture(viewer, scene, error))
		return false;
	if (settings->animate)
		animation_wait(scene->delay);
	else if (scene->number > 0 && format->traits & SPACED)
		putchar('\n');
	/* On a terminal the frame covers the note, so an animation repeats it where it can be read. */
	if (!in_view && !noted) {
		flush_output();
		note(settings->animate ? "--view all --zoom fit" : "--view all",
		     "live cells have left the view");
		fputs(settings->animate ? "\033[H" : "", stdout);
		noted = true;
	}
	if (!format->render(scene, error))
		return world_is_tree(scene->world) && format->traits & SAVED &&
		       advise(error, "-f mc, or --view");
	return !settings->animate ||
	       animation_draw(in_view ? NULL : "(cells are out of view: see --view)\n", error);
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	struct files files = {.names = settings.files};
	struct viewer viewer = start_viewer(&settings);
	struct scene scene = settings.scene;
	struct world world = {0};
	struct error error = {0};
	bool shown = true;

	scene.world = &world;
	if (settings.view_all)
		viewer.chosen = spool_frames(&files, &world, &error);
	while (files_next_frame(&files, &world, &error) &&
	       (shown = show(&scene, &viewer, &settings, &error))) {
		flush_output();
		scene.number++;
	}
	if (settings.format->traits & MOVIE && scene.number > 0)
		finish_gif(!shown || !failed(&error));
	files_close(&files);
	animation_free();
	grid_free(&viewer.picture);
	world_free(&world);
	return finish(&error);
}
