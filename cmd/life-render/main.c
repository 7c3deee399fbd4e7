/* life-render: frames to something to look at or to save. */
#include "animate.h"
#include "render.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "tool/values.h"
#include "view.h"

enum trait {
	DRAWN = 1,     /* it needs the cells in view as a picture */
	SPACED = 2,    /* a blank line comes between frames */
	ONE_FRAME = 4, /* it cannot hold a second */
	MOVIE = 8,     /* it is an animation by itself */
};

static const struct format {
	const char *name;
	renderer *render;
	int traits;
	int cells_across; /* in one character on a terminal; 0 if it is not for one */
	const char *live, *dead;
	void (*finish)(void);
} formats[] = {
	{"text", render_text, DRAWN | SPACED, .cells_across = 1, .live = "X", .dead = "."},
	{"classic", render_classic, DRAWN, .cells_across = 1, .live = CLASSIC_LIVE,
     .dead = CLASSIC_DEAD},
	{"blocks", render_blocks, DRAWN | SPACED, .cells_across = 1},
	{"braille", render_braille, DRAWN | SPACED, .cells_across = 2},
	{"rle", render_rle, .traits = 0},
	{"mc", render_macrocell, .traits = ONE_FRAME},
	{"cells", render_cells, .traits = DRAWN | ONE_FRAME},
	{"life106", render_life106, .traits = ONE_FRAME},
	{"pairs", render_pairs, .traits = ONE_FRAME},
	{"pbm", render_pbm, .traits = DRAWN},
	{"gif", render_gif, DRAWN | MOVIE, .finish = finish_gif},
	{0},
};

enum { FORMAT, LIVE, DEAD, VIEW, ANIMATE, DELAY, SCALE };
enum { MAX_DELAY = 655350, MAX_SCALE = 65535 }; /* the most that a GIF can say */

static const struct option option_table[] = {
	[FORMAT] = {'f', "format", "FORMAT", "what to write (text)"},
	[LIVE] = {0, "live", "CHAR", "a live cell in text and classic"},
	[DEAD] = {0, "dead", "CHAR", "a dead cell in text and classic"},
	[VIEW] = {0, "view", "TOP,LEFT,ROWSxCOLUMNS", "show this rectangle only"},
	[ANIMATE] = {0, "animate", NULL, "redraw in place on the terminal"},
	[DELAY] = {0, "delay", "MS", "time for a frame in --animate and gif (100)"},
	[SCALE] = {0, "scale", "PIXELS", "the side of a cell in pbm and gif"},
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
	struct box view;
	bool animate;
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
			settings.view = option_box(&options, BOX_WHOLE);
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
	if (settings.animate && !settings.format->cells_across)
		usage_error("--animate draws on a terminal, which %s is not for", settings.format->name);
	settings.scene.has_view = settings.view.rows;
	*pen = (struct pen){pen->live ? pen->live : settings.format->live,
	                    pen->dead ? pen->dead : settings.format->dead,
	                    settings.animate ? ANIMATION_NEWLINE : "\n"};
	return settings;
}

/* Fills in the scene for its world. */
static bool compose(struct scene *scene, struct viewer *viewer, const struct format *format,
                    struct error *error)
{
	if (scene->number > 0 && format->traits & ONE_FRAME)
		return fail(error, 0, "%s holds one frame, and here is a second", format->name) ||
		       advise(error, "-f rle");
	scene->view = view_of(viewer, scene->world);
	if (scene->number == 0)
		scene->first_view = scene->view;
	if (format->traits & DRAWN)
		scene->picture = view_picture(viewer, scene->world, scene->view, error);
	return !failed(error);
}

int main(int argc, char **argv)
{
	const struct settings settings = read_options(argc, argv);
	const struct format *const format = settings.format;
	struct files files = {.names = settings.files};
	struct viewer viewer = {
		.chosen = settings.view,
		.steady = settings.animate || format->traits & MOVIE,
		.widest = settings.animate ? terminal_columns() * format->cells_across : 0,
	};
	struct animation animation = {.delay = settings.scene.delay};
	struct scene scene = settings.scene;
	struct world world = {0};
	struct error error = {0};

	scene.world = &world;
	for (; files_next_frame(&files, &world, &error) && compose(&scene, &viewer, format, &error);
	     scene.number++) {
		if (settings.animate)
			animation_begin_frame(&animation);
		else if (scene.number > 0 && format->traits & SPACED)
			putchar('\n');
		if (!format->render(&scene, &error))
			break;
		if (settings.animate)
			animation_end_frame();
		flush_output();
	}
	if (format->finish && scene.number > 0)
		format->finish();
	files_close(&files);
	grid_free(&viewer.picture);
	world_free(&world);
	return finish(&error);
}
