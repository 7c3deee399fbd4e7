/*
 * life-render turns frames into something to look at or to save. For each frame, main.c chooses
 * which cells are in view, makes a picture of them, and calls the function of the output format.
 *
 *     settings.c   the command line
 *     view.c       the view, the zoom and the picture; spool.c reads ahead for --view all
 *     animate.c    redrawing in place on a terminal
 *     formats.c    the table of formats
 *
 * The other files each write a format or two; text.c is the simplest. A new format is one function,
 * declared below, and one row in the table.
 *
 * A picture is made of dots. A dot is one cell, or a square of cells when zoomed out. A format
 * draws each dot as a character, as part of one, or as a square of pixels.
 */
#ifndef RENDER_H
#define RENDER_H

#include "tool/draw.h"
#include "world/world.h"

/* The pixels on a side of an image that fits on any screen. */
enum { FITTING_SIDE = 640 };

/* With --grid, a dot needs one pixel for its line and two for itself to be seen. */
enum { LEAST_GRID_SCALE = 3 };

/* The options that a format may need. They are the same for every frame. */
struct style {
	struct pen pen;
	int64_t delay; /* milliseconds for a frame */
	int64_t scale; /* pixels on a dot's side; 0 leaves it to the format */
	bool grid;     /* a GIF has grey lines between its dots */
	bool has_view; /* the user gave a rectangle, or --view all */
};

/* One frame, ready to be written. */
struct scene {
	const struct style *style;
	const struct world *world;
	int64_t number;             /* how many frames came before it */
	struct box view;            /* the cells to show */
	int64_t zoom;               /* cells on a dot's side */
	bool misses_cells;          /* live cells lie outside a view that we chose */
	const struct grid *picture; /* the dots, if the format needs them */

	/* With --mark, the cells to show behind the live ones, and their dots. Otherwise NULL. */
	const struct world *marks;
	const struct grid *marks_picture;
};

/* Writes one frame: with the pen if the format is for a terminal, and else to standard output. */
typedef bool renderer(const struct scene *scene, struct error *error);

renderer render_text, render_classic, render_blocks, render_braille, render_cells;
renderer render_rle, render_macrocell, render_life106, render_pairs, render_pbm, render_gif;

struct format {
	const char *name;
	renderer *render;

	/* Only for the formats that draw on a terminal. */
	struct size character;   /* the dots in one character; {0} for the other formats */
	const char *live, *dead; /* the usual characters, if the user may change them */
	int extra_lines;         /* besides the picture, such as a heading */
	bool spaced;             /* a blank line comes between frames */

	bool needs_picture;
	bool shows_marks;
	bool saves_cells; /* it is for other Life programs, so it cannot zoom */
	bool one_frame;   /* a file cannot hold a second frame */
};

/* The first is the default, and a row without a name ends the table. */
extern const struct format formats[];

static inline bool is_for_terminal(const struct format *format)
{
	return format->character.rows > 0;
}

static inline bool is_gif(const struct format *format)
{
	return format->render == render_gif;
}

static inline int64_t least_scale(const struct style *style)
{
	return style->grid ? LEAST_GRID_SCALE : 1;
}

/* The pixels of FITTING_SIDE that are left for dots. A grid takes one, for its closing line. */
static inline int64_t fitting_pixels(const struct style *style)
{
	return style->grid ? FITTING_SIDE - 1 : FITTING_SIDE;
}

enum dot { DOT_DEAD, DOT_LIVE, DOT_MARKED };

/* A dot is marked if any of its cells is, and none lives. */
static inline enum dot scene_dot(const struct scene *scene, int64_t row, int64_t column)
{
	if (grid_get(scene->picture, row, column))
		return DOT_LIVE;
	return scene->marks && grid_get(scene->marks_picture, row, column) ? DOT_MARKED : DOT_DEAD;
}

/* Draws the line "Generation 1: 5 alive". */
void draw_heading(const struct scene *scene);

/* Ends a GIF that has at least one frame. If the input was cut off, the GIF is left broken too. */
void finish_gif(bool input_was_whole);

/* settings.c: what the command line asks for. */

enum view_mode {
	VIEW_DEFAULT, /* there was no --view */
	VIEW_BOX,     /* --view TOP,LEFT,ROWSxCOLUMNS */
	VIEW_ALL,     /* --view all */
	VIEW_FOLLOW,  /* --view follow */
};

enum { ZOOM_FIT = -1, USUAL_MARGIN = -1 };

struct settings {
	const struct format *format;
	struct style style;
	enum view_mode view_mode;
	struct box view; /* for VIEW_BOX */
	int64_t margin;  /* cells, or USUAL_MARGIN if there was no --margin */
	int64_t zoom;    /* a number, ZOOM_FIT, or 0 if there was no --zoom */
	bool animate;
	const char *mark_file; /* NULL if there was no --mark */
	char **files;
};

/* Exits on bad usage, and after --help. */
struct settings read_settings(int argc, char **argv);

/* save.c: what the formats that save cells for other Life programs have in common. */

/* Writes a line of the label and the world's name as it was typed, if it has one. */
void put_name(const char *label, const struct world *world);

/*
 * Writes the rule as Golly does, with the size of a bounded world (B3/S23:T40,20), and a newline.
 * With `history` it is the form of the rule that can mark dead cells.
 */
void put_golly_rule(const struct world *world, bool history);

enum golly_file { PLAIN_RLE, HISTORY_RLE, MACROCELL };

/* For the first B0 rule in the stream, says what Golly will do with the file. */
void note_b0(const struct world *world, enum golly_file file);

/* Where Golly has the top left cell of a bounded world: it puts 0,0 in the middle. */
struct point golly_corner(const struct world *world);

/* After a walk over the cells has failed, adds advice if a tree was too large. Returns false. */
bool advise_on_listing(const struct world *world, struct error *error);

#endif
