/*
 * Chooses which cells of each frame are shown, and how far zoomed out.
 *
 * Without --view, a bounded world is shown whole, and a pattern on the plane in its bounding box.
 * But a glider would then never seem to move. So in an animation or a GIF the view holds still: it
 * is the first frame's box with a margin around it. With --view follow that view keeps its size,
 * but is centred on each frame's cells.
 */
#ifndef VIEW_H
#define VIEW_H

#include "settings.h"

/* With no live cells on the plane, the view is one dead cell. */
#define EMPTY_VIEW ((struct box){0, 0, 1, 1})

struct viewer {
	const struct settings *settings;
	struct box fixed;    /* the view for every frame, from --view; {0} if there is none */
	struct box held;     /* the view that holds still or follows; {0} until it is needed */
	struct size screen;  /* the dots that fit on the screen, or in an image of FITTING_SIDE */
	struct size largest; /* the most dots that an animation draws */
	struct grid picture;
};

struct viewer start_viewer(const struct settings *settings);

/* Sets the scene's view, zoom and misses_cells. */
void choose_view(struct viewer *viewer, struct scene *scene);

/* Then sets its picture, which is valid until the next call. It refuses too many dots. */
bool take_picture(struct viewer *viewer, struct scene *scene, struct error *error);

/* Tells the user that live cells have left the view. Only the first call does, and returns true. */
bool note_missed_cells(const char *advice);

void viewer_free(struct viewer *viewer);

#endif
