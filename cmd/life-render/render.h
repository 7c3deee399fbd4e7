/* The output formats. A new one is a function of this type, and a row in main.c. */
#ifndef RENDER_H
#define RENDER_H

#include "tool/draw.h"
#include "world/world.h"

struct scene {
	/* The same for the whole stream. */
	struct pen pen;
	int64_t delay; /* milliseconds */
	int64_t scale; /* pixels to a dot's side; 0 leaves it to the format */
	bool has_view; /* the user chose the view */

	/* This frame. */
	int64_t number; /* how many came before it */
	const struct world *world;
	struct box view;
	int64_t zoom;
	const struct grid *picture; /* the dots in view, for the formats that draw them */
};

enum { EASY_SIDE = 640 }; /* pixels of a picture that any screen shows whole */

/* Writes one frame to standard output, or with the pen if it has one. */
typedef bool renderer(const struct scene *scene, struct error *error);

renderer render_text, render_classic, render_blocks, render_braille, render_cells;
renderer render_rle, render_macrocell, render_life106, render_pairs, render_pbm, render_gif;

/* Writes the rule as Golly spells it, with a bounded world's grid, and ends the line. */
void put_golly_rule(const struct world *world);

/* Ends a GIF that has at least one frame: properly if the stream was whole, and else visibly not.
 */
void finish_gif(bool whole);

#endif
