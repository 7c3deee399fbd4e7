#include "view.h"

#include "world/picture_of.h"

#include <inttypes.h>

enum { MARGIN = 16, MAX_BOX = 10000000 };

struct box view_of(struct viewer *viewer, const struct world *world)
{
	if (viewer->chosen.rows)
		return viewer->chosen;
	if (world->edge != EDGE_NONE)
		return world_room(world);
	if (viewer->kept.rows)
		return viewer->kept;
	struct box box = world_box(world);

	if (!box.rows)
		box = (struct box){0, 0, 1, 1};
	if (!viewer->steady)
		return box;
	viewer->kept = (struct box){box.top - MARGIN, box.left - MARGIN, box.rows + MARGIN + MARGIN,
	                            box.columns + MARGIN + MARGIN};
	return viewer->kept;
}

const struct grid *view_picture(struct viewer *viewer, const struct world *world, struct box view,
                                struct error *error)
{
	const bool plane = world->edge == EDGE_NONE;

	if (viewer->widest && view.columns > viewer->widest)
		view.columns = viewer->widest;
	if (!viewer->chosen.rows && plane && view.rows > MAX_BOX / view.columns) {
		fail(error, 0,
		     "the box of %" PRId64 "x%" PRId64 " at %" PRId64 ",%" PRId64
		     " is over the limit of 10^7 cells",
		     view.rows, view.columns, view.top, view.left);
		advise(error, "--view, or -f rle");
		return NULL;
	}
	return picture_of(world, view, &viewer->picture, error);
}
