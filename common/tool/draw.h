/* Prints a grid as lines of characters. Both life and life-render use this. */
#ifndef DRAW_H
#define DRAW_H

#include "grid.h"
#include "tool.h"

/* What to draw with, and where the text goes. */
struct pen {
	const char *live, *dead; /* one character each, which in UTF-8 may be several bytes */
	void (*put)(const char *text, size_t length); /* put_output, or an animation's buffer */
};

#define CLASSIC_LIVE "*"
#define CLASSIC_DEAD "-"

void draw_text(const struct pen *pen, const char *text);

/* A line for each row of the grid. */
void draw_rows(const struct grid *grid, const struct pen *pen);

/* As the classic exercise prints a generation: a heading, the rows, and a line of = signs. */
void draw_classic(const struct grid *grid, int64_t generation, const struct pen *pen);

#endif
