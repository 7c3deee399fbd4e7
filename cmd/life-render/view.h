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

#include "render.h"
#include "tool/files.h"

struct viewer {
	const struct settings *settings;
	struct box fixed;    /* the view for every frame, from --view; {0} if there is none */
	struct box held;     /* the view that holds still or follows; {0} until it is needed */
	struct box marked;   /* around the cells of --mark; {0} if there are none */
	struct size screen;  /* the dots that fit on the screen, or in an image of FITTING_SIDE */
	struct size largest; /* the most dots that an animation draws */
	struct grid picture, marks_picture;
};

struct viewer start_viewer(const struct settings *settings);

/* The least boxes around all frames of a stream. Either may be empty. */
struct extent {
	struct box on_plane; /* around the live cells of those on the plane */
	struct box bounded;  /* around the whole worlds of the others */
};

/* For --view all: sets the view for every frame. */
void fix_view(struct viewer *viewer, struct extent extent);

/* Sets the scene's view, zoom and misses_cells. */
void choose_view(struct viewer *viewer, struct scene *scene);

/* Then sets its pictures, which are valid until the next call. It refuses too many dots. */
bool take_picture(struct viewer *viewer, struct scene *scene, struct error *error);

/* Tells the user that live cells have left the view. Only the first call does, and returns true. */
bool note_missed_cells(const char *advice);

void viewer_free(struct viewer *viewer);

/* The terminal's size, as far as the environment tells it. ISO C has no other way to ask. */

/* If the environment does not tell it: */
enum {
	USUAL_LINES = 24, /* the size that --zoom fit and the margins assume */
	USUAL_COLUMNS = 80,
	MOST_LINES = 256, /* the most that an animation draws, in case the terminal is large */
	MOST_COLUMNS = 512,
};

/* The value of the variable LINES or COLUMNS, or `otherwise` if that is not a positive number. */
int64_t screen_size(const char *variable, int64_t otherwise);

/*
 * spool.c: --view all needs every frame's box before it can draw the first, and a pipe can be read
 * only once. So the stream is copied to a temporary file, which needs memory for only one frame.
 */

/* Reads all frames, and sets `files` to give them again. */
struct extent spool_frames(struct files *files, struct world *world, struct error *error);

/*
 * animate.c: redraws frames in place on a terminal of any size, without changing any of its modes.
 */

/* Waits until the scene is due, and draws it over the last one. */
bool animate(const struct format *format, const struct scene *scene, struct error *error);

/* Leaves the cursor on a clean line, if anything was drawn, and frees all memory. */
void finish_animation(void);

#endif
