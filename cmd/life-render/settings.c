#include "render.h"

#include "tool/options.h"
#include "tool/tool.h"

#include <string.h>

enum { FORMAT, LIVE, DEAD, VIEW, MARGIN, ZOOM, ANIMATE, DELAY, SCALE, GRID, MARK };
enum { MAX_DELAY = 655350, MAX_SCALE = 65535 }; /* the most that a GIF can hold */

#define MAX_MARGIN (MAX_COORDINATE / 2) /* so that no view is longer than MAX_BOX_SIDE */

static const struct option option_table[] = {
	[FORMAT] = {'f', "format", "FORMAT", "what to write (text)"},
	[LIVE] = {0, "live", "CHAR", "a live cell in text and classic"},
	[DEAD] = {0, "dead", "CHAR", "a dead cell in text and classic"},
	[VIEW] = {0, "view", "VIEW", "TOP,LEFT,ROWSxCOLUMNS, all (every frame) or follow"},
	[MARGIN] = {0, "margin", "CELLS", "space round the live cells (0, or 16 when animated)"},
	[ZOOM] = {0, "zoom", "N|fit", "let each dot stand for N by N cells"},
	[ANIMATE] = {0, "animate", NULL, "redraw in place on the terminal"},
	[DELAY] = {0, "delay", "MS", "time for a frame in --animate and gif (100)"},
	[SCALE] = {0, "scale", "PIXELS", "the side of a dot in pbm and gif"},
	[GRID] = {0, "grid", NULL, "draw grey lines between the dots of a gif"},
	[MARK] = {0, "mark", "FILE", "show this frame behind the others, in text, gif or rle"},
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

static void read_view(const struct options *options, struct settings *settings)
{
	if (strcmp(options->value, "all") == 0) {
		settings->view_mode = VIEW_ALL;
	} else if (strcmp(options->value, "follow") == 0) {
		settings->view_mode = VIEW_FOLLOW;
	} else if (!strchr(options->value, ',')) {
		option_refuse(options, "TOP,LEFT,ROWSxCOLUMNS, all or follow");
	} else {
		settings->view_mode = VIEW_BOX;
		settings->view = option_box(options);
	}
}

static int64_t option_zoom(const struct options *options)
{
	return strcmp(options->value, "fit") == 0 ? ZOOM_FIT : option_number(options, 1, MAX_BOX_SIDE);
}

static void read_option(const struct options *options, struct settings *settings)
{
	switch (options->index) {
	case FORMAT:
		settings->format = &formats[option_choice(options, CHOICES(formats))];
		break;
	case LIVE:
		settings->style.pen.live = option_character(options);
		break;
	case DEAD:
		settings->style.pen.dead = option_character(options);
		break;
	case VIEW:
		read_view(options, settings);
		break;
	case MARGIN:
		settings->margin = option_number(options, 0, MAX_MARGIN);
		break;
	case ZOOM:
		settings->zoom = option_zoom(options);
		break;
	case ANIMATE:
		settings->animate = true;
		break;
	case DELAY:
		settings->style.delay = option_number(options, 0, MAX_DELAY);
		break;
	case SCALE:
		settings->style.scale = option_number(options, 1, MAX_SCALE);
		break;
	case GRID:
		settings->style.grid = true;
		break;
	case MARK:
		settings->mark_file = options->value;
		break;
	}
}

/* Refuses options that do not go together. */
static void check_settings(const struct settings *settings)
{
	const struct format *const format = settings->format;

	if (settings->animate && !is_for_terminal(format))
		usage_error("--animate draws on a terminal, which %s is not for", format->name);
	if (settings->zoom && format->saves_cells)
		usage_error("--zoom is for pictures, and %s saves cells", format->name);
	if (settings->margin != USUAL_MARGIN && format->saves_cells)
		usage_error("--margin is for pictures, and %s saves cells", format->name);
	if (settings->margin != USUAL_MARGIN && settings->view_mode == VIEW_BOX)
		usage_error("give either --margin or a rectangle for --view");
	if (settings->mark_file && !format->shows_marks)
		usage_error("--mark is for text, gif and rle, not %s", format->name);
	if (settings->style.grid && !is_gif(format))
		usage_error("--grid is for -f gif, not %s", format->name);
	if (settings->style.scale && settings->style.scale < least_scale(&settings->style))
		usage_error("--grid needs a --scale of %d or more", LEAST_GRID_SCALE);
}

struct settings read_settings(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct settings settings = {
		.format = formats, .style.delay = 100, .margin = USUAL_MARGIN, .files = options.operands};
	struct style *const style = &settings.style;

	while (options_next(&options))
		read_option(&options, &settings);
	if (is_gif(settings.format))
		settings.animate = false; /* a GIF is an animation already */
	check_settings(&settings);

	if (!style->pen.live)
		style->pen.live = settings.format->live;
	if (!style->pen.dead)
		style->pen.dead = settings.format->dead;
	style->pen.put = put_output;
	style->has_view = settings.view_mode == VIEW_BOX || settings.view_mode == VIEW_ALL;
	return settings;
}
