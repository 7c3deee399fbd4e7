/* A grid as lines of characters: what life and life-render have in common. */
#ifndef DRAW_H
#define DRAW_H

#include "grid.h"
#include "tool.h"

struct pen {
	const char *live, *dead; /* one character each */
	void (*put)(const char *text, size_t length);
};

#define CLASSIC_LIVE "*"
#define CLASSIC_DEAD "-"

void draw_text(const struct pen *pen, const char *text);
void draw_rows(const struct grid *grid, const struct pen *pen);

/* The rows between the heading and the rule of the classic exercise. */
void draw_classic(const struct grid *grid, int64_t generation, const struct pen *pen);

#endif
