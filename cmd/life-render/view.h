/* Which cells of a frame are shown. */
#ifndef VIEW_H
#define VIEW_H

#include "world/world.h"

struct viewer {
	struct box chosen; /* by the user; {0} if none */
	bool steady;       /* on the plane, the view of the first frame is kept */
	int64_t widest;    /* the most columns that a picture may have; 0 if any number */
	struct box kept;
	struct grid picture;
};

struct box view_of(struct viewer *viewer, const struct world *world);

/* The cells in view, valid until the next call. NULL, with the error set, if there are too many. */
const struct grid *view_picture(struct viewer *viewer, const struct world *world, struct box view,
                                struct error *error);

#endif
