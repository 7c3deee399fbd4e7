/* Redrawing frames in place on a terminal, without changing any of its modes. */
#ifndef ANIMATE_H
#define ANIMATE_H

#include <stdint.h>

/*
 * Ends a line: erase the rest of it, and go on to the next. Going down and up first keeps the
 * cursor off the last row, so a picture that is too tall is cut short and the screen never scrolls.
 */
#define ANIMATION_NEWLINE "\033[K\033[B\033[A\n"

struct animation {
	int64_t delay; /* milliseconds */
	double due;    /* when the next frame is; 0 before the first */
};

/* Waits until the next frame is due, and moves to the top left. */
void animation_begin_frame(struct animation *animation);

/* Erases whatever an earlier frame left below this one. */
void animation_end_frame(void);

/* The terminal's width, if the environment's COLUMNS gives it; else 0. */
int64_t terminal_columns(void);

#endif
