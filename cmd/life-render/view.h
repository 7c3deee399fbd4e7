/* Which cells of a frame are shown, and how far zoomed out. */
#ifndef VIEW_H
#define VIEW_H

#include "render.h"

enum { ZOOM_FIT = -1 };

struct viewer {
	struct box chosen; /* by the user, or for --view all; {0} if neither */
	bool trusted;      /* any picture of up to 2^32 dots is meant */
	int64_t zoom;      /* as the user gave it, or 0 */
	bool steady;       /* on the plane, the view of the first frame is kept */
	struct box screen; /* the dots that fit */
	struct box drawn;  /* the most that an animation draws; {0} if it is none */

	struct box kept;
	struct grid picture;
};

/* Sets the scene's view and zoom. False if cells lie outside a view that is being kept. */
bool choose_view(struct viewer *viewer, struct scene *scene);

/* Sets its picture, which is valid until the next call. False if there would be too many dots. */
bool take_picture(struct viewer *viewer, struct scene *scene, struct error *error);

#endif
