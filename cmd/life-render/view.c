#include "view.h"

#include "world/picture_of.h"

#include <inttypes.h>

enum { MARGIN = 16, MAX_DOTS = 10000000 };

static int64_t zoom_for(const struct viewer *viewer, struct box view)
{
	int64_t zoom = greater(viewer->zoom, 1);

	while (viewer->zoom == ZOOM_FIT && (zoomed(view.rows, zoom) > viewer->screen.rows ||
	                                    zoomed(view.columns, zoom) > viewer->screen.columns))
		zoom *= 2;
	return zoom;
}

/* The cells that so many dots show, or more than any view has. */
static int64_t cells_in(int64_t dots, int64_t zoom)
{
	return zoom > 4 * MAX_COORDINATE / dots ? 4 * MAX_COORDINATE : dots * zoom;
}

/* An animation gives up margin to show the box. On the far side the screen does that by itself. */
static void add_margin(const struct viewer *viewer, int64_t *start, int64_t *length, int64_t room)
{
	const int64_t spare = viewer->drawn.rows ? greater(room - *length, 0) : 2 * MARGIN;
	const int64_t before = lesser(MARGIN, spare / 2);

	*start -= before;
	*length += before + (viewer->zoom == ZOOM_FIT ? lesser(MARGIN, spare - before) : MARGIN);
}

static void keep_view(struct viewer *viewer, struct box box)
{
	const int64_t zoom = zoom_for(viewer, box);

	add_margin(viewer, &box.top, &box.rows, cells_in(viewer->screen.rows, zoom));
	add_margin(viewer, &box.left, &box.columns, cells_in(viewer->screen.columns, zoom));
	viewer->kept = box;
}

bool choose_view(struct viewer *viewer, struct scene *scene)
{
	const bool kept = viewer->steady && !viewer->chosen.rows && scene->world->edge == EDGE_NONE;
	const struct box whole = viewer->chosen.rows ? viewer->chosen : world_extent(scene->world);

	scene->view = whole.rows ? whole : (struct box){0, 0, 1, 1};
	if (kept && !viewer->kept.rows)
		keep_view(viewer, scene->view);
	if (kept)
		scene->view = viewer->kept;
	scene->zoom = zoom_for(viewer, scene->view);
	if (viewer->drawn.rows) {
		scene->view.rows = lesser(scene->view.rows, cells_in(viewer->drawn.rows, scene->zoom));
		scene->view.columns =
			lesser(scene->view.columns, cells_in(viewer->drawn.columns, scene->zoom));
	}
	return !kept || box_holds(scene->view, whole);
}

bool take_picture(struct viewer *viewer, struct scene *scene, struct error *error)
{
	const struct box view = scene->view;
	const int64_t rows = zoomed(view.rows, scene->zoom),
				  columns = zoomed(view.columns, scene->zoom);
	const bool meant = scene->zoom == 1 && (viewer->trusted || scene->world->edge != EDGE_NONE);

	if (rows > (meant ? MAX_AREA : MAX_DOTS) / columns)
		return fail(error, 0,
		            "the picture of %" PRId64 "x%" PRId64 " at %" PRId64 ",%" PRId64
		            " is over the limit of 10^7 dots",
		            rows, columns, view.top, view.left) ||
		       advise(error, "--zoom fit, --view, or -f rle");
	scene->picture = picture_of(scene->world, view, scene->zoom, &viewer->picture, error);
	return scene->picture;
}
