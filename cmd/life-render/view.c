#include "view.h"

#include "world/walk.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
	HELD_MARGIN = 16, /* the usual margin of a view that holds still or follows; others have none */

	/* A larger picture is most likely a mistake, such as two distant gliders. */
	MAX_DOTS = 10000000,
};

/* With no live cells on the plane, the view is one dead cell. */
#define EMPTY_VIEW ((struct box){0, 0, 1, 1})

int64_t screen_size(const char *variable, int64_t otherwise)
{
	const char *text = getenv(variable);
	int64_t size = 0;
	const bool is_number = text && scan_integer(&text, &size) && !*text;

	return is_number && size > 0 ? lesser(size, INT32_MAX) : otherwise;
}

/*
 * The dots that fit on the terminal. It is taken to have this size if the environment gives none.
 */
static struct size dots_on_terminal(const struct format *format, int64_t lines, int64_t columns)
{
	const int64_t picture_lines = greater(screen_size("LINES", lines) - format->extra_lines, 1);

	return (struct size){picture_lines * format->character.rows,
	                     screen_size("COLUMNS", columns) * format->character.columns};
}

static struct size dots_in_image(const struct style *style)
{
	const int64_t scale = style->scale ? style->scale : least_scale(style);
	const int64_t side = greater(fitting_pixels(style) / scale, 1);

	return (struct size){side, side};
}

struct viewer start_viewer(const struct settings *settings)
{
	const struct format *const format = settings->format;
	struct viewer viewer = {.settings = settings};

	if (settings->view_mode == VIEW_BOX)
		viewer.fixed = settings->view;
	if (is_for_terminal(format)) {
		viewer.screen = dots_on_terminal(format, USUAL_LINES, USUAL_COLUMNS);
		viewer.largest = dots_on_terminal(format, MOST_LINES, MOST_COLUMNS);
	} else {
		viewer.screen = dots_in_image(&settings->style);
	}
	return viewer;
}

static int64_t zoom_for(const struct viewer *viewer, struct box view)
{
	int64_t zoom = 1;

	if (viewer->settings->zoom != ZOOM_FIT)
		return greater(viewer->settings->zoom, 1);
	while (zoomed(view.rows, zoom) > viewer->screen.rows ||
	       zoomed(view.columns, zoom) > viewer->screen.columns)
		zoom *= 2;
	return zoom;
}

/* The cells that a line of dots shows: dots * zoom, but no more than any view can have. */
static int64_t cells_in(int64_t dots, int64_t zoom)
{
	return zoom > MAX_BOX_SIDE / dots ? MAX_BOX_SIDE : dots * zoom;
}

/*
 * Adds the margins to a box's rows, or to its columns. The screen shows `room` cells that way.
 *
 * An animation uses a smaller margin if the full one would push the box off the screen. The margin
 * after the box can usually stay, since a small terminal cuts it off and a large one shows it.
 * But it must shrink too for --zoom fit, or we would zoom out just to show the margin; and for
 * --view follow, or the middle of the view would not be that of the screen.
 */
static void add_margins(const struct settings *settings, int64_t margin, int64_t *start,
                        int64_t *length, int64_t room)
{
	const int64_t spare = settings->animate ? greater(room - *length, 0) : 2 * margin;
	const int64_t before = lesser(margin, spare / 2);
	const bool must_fit = settings->zoom == ZOOM_FIT || settings->view_mode == VIEW_FOLLOW;
	const int64_t after = must_fit ? lesser(margin, spare - before) : margin;

	*start -= before;
	*length += before + after;
}

/* The view for a box of cells on the plane, which may be empty. */
static struct box with_margins(const struct viewer *viewer, struct box cells, int64_t usual_margin)
{
	const struct settings *const settings = viewer->settings;
	const int64_t margin = settings->margin == USUAL_MARGIN ? usual_margin : settings->margin;
	struct box box = cells.rows ? cells : EMPTY_VIEW;
	const int64_t zoom = zoom_for(viewer, box);

	add_margins(settings, margin, &box.top, &box.rows, cells_in(viewer->screen.rows, zoom));
	add_margins(settings, margin, &box.left, &box.columns, cells_in(viewer->screen.columns, zoom));
	return box;
}

void fix_view(struct viewer *viewer, struct extent extent)
{
	const bool needs_margins = extent.on_plane.rows || !extent.bounded.rows;
	const struct box cells = box_union(extent.on_plane, viewer->marked);

	viewer->fixed =
		box_union(extent.bounded, needs_margins ? with_margins(viewer, cells, 0) : cells);
}

/* The view, moved to have the box in its middle. An odd spare row or column goes below or right. */
static struct box centred_on(struct box view, struct box box)
{
	view.top = box.top - floor_divide(view.rows - box.rows, 2);
	view.left = box.left - floor_divide(view.columns - box.columns, 2);
	return view;
}

/* Whether this frame is shown in the view that the first frame on the plane set. */
static bool holds_view(const struct settings *settings, const struct world *world)
{
	if (world->edge != EDGE_NONE)
		return false;
	if (settings->view_mode == VIEW_FOLLOW)
		return true;
	return settings->view_mode == VIEW_DEFAULT && (settings->animate || is_gif(settings->format));
}

void choose_view(struct viewer *viewer, struct scene *scene)
{
	const struct settings *const settings = viewer->settings;
	const bool hold = holds_view(settings, scene->world);
	const struct box wanted = viewer->fixed.rows ? viewer->fixed : world_extent(scene->world);
	const bool follows = settings->view_mode == VIEW_FOLLOW;
	const struct box fitted = follows ? wanted : box_union(wanted, viewer->marked);
	struct box view = wanted;

	if (hold) {
		if (!viewer->held.rows)
			viewer->held = with_margins(viewer, fitted, HELD_MARGIN);
		if (follows && wanted.rows)
			viewer->held = centred_on(viewer->held, wanted);
		view = viewer->held;
	} else if (!viewer->fixed.rows && scene->world->edge == EDGE_NONE) {
		view = with_margins(viewer, fitted, 0);
	}
	scene->zoom = zoom_for(viewer, view);
	if (settings->animate) {
		view.rows = lesser(view.rows, cells_in(viewer->largest.rows, scene->zoom));
		view.columns = lesser(view.columns, cells_in(viewer->largest.columns, scene->zoom));
	}
	scene->view = view;
	scene->misses_cells = hold && !box_holds(view, wanted);
}

bool take_picture(struct viewer *viewer, struct scene *scene, struct error *error)
{
	const struct box view = scene->view;
	const int64_t rows = zoomed(view.rows, scene->zoom);
	const int64_t columns = zoomed(view.columns, scene->zoom);
	/* A size that the user chose, for the view or for a bounded world, is not a mistake. */
	const bool chosen = viewer->settings->view_mode == VIEW_BOX || scene->world->edge != EDGE_NONE;
	const bool fits_a_grid = view.rows <= MAX_AREA / view.columns;

	if (rows > MAX_DOTS / columns && !(chosen && fits_a_grid))
		return fail(error, 0,
		            "the picture of %" PRId64 "x%" PRId64 " at %" PRId64 ",%" PRId64
		            " is over the limit of 10^7 dots",
		            rows, columns, view.top, view.left) ||
		       advise(error, "%s--view, or -f rle",
		              viewer->settings->format->saves_cells ? "" : "--zoom fit, ");
	scene->picture = picture_of(scene->world, view, scene->zoom, &viewer->picture, error);
	if (scene->marks && !failed(error))
		scene->marks_picture =
			picture_of(scene->marks, view, scene->zoom, &viewer->marks_picture, error);
	return !failed(error);
}

bool note_missed_cells(const char *advice)
{
	static bool noted;

	if (noted)
		return false;
	flush_output();
	note(advice, "live cells have left the view");
	noted = true;
	return true;
}

void viewer_free(struct viewer *viewer)
{
	grid_free(&viewer->picture);
	grid_free(&viewer->marks_picture);
}
