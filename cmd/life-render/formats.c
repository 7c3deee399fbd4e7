/* The table of output formats. */
#include "render.h"

const struct format formats[] = {
	{"text", render_text, .needs_picture = true, .shows_marks = true, .character = {1, 1},
     .extra_lines = 1, .spaced = true, .live = "X", .dead = "."},
	{"classic", render_classic, .needs_picture = true, .character = {1, 1}, .extra_lines = 2,
     .live = CLASSIC_LIVE, .dead = CLASSIC_DEAD},
	{"blocks", render_blocks, .needs_picture = true, .character = {2, 1}, .extra_lines = 1,
     .spaced = true},
	{"braille", render_braille, .needs_picture = true, .character = {4, 2}, .extra_lines = 1,
     .spaced = true},
	{"rle", render_rle, .shows_marks = true, .saves_cells = true},
	{"mc", render_macrocell, .saves_cells = true, .one_frame = true},
	{"cells", render_cells, .needs_picture = true, .saves_cells = true, .one_frame = true},
	{"life106", render_life106, .saves_cells = true, .one_frame = true},
	{"pairs", render_pairs, .saves_cells = true, .one_frame = true},
	{"pbm", render_pbm, .needs_picture = true},
	{"gif", render_gif, .needs_picture = true, .shows_marks = true},
	{0},
};
