/* Redrawing frames in place on a terminal of any size, without changing any of its modes. */
#ifndef ANIMATE_H
#define ANIMATE_H

#include "base/error.h"

#include <stddef.h>

/* What is drawn on a screen whose size is not known. */
enum { MOST_LINES = 256, MOST_COLUMNS = 512 };

/* Gathers the text of the next frame. */
void animation_put(const char *text, size_t length);

/* Waits until that frame is due, which is `delay` milliseconds after the last. */
void animation_wait(int64_t delay);

/* Draws it, and then a short remark, if there is one, below it or on the last line. */
bool animation_draw(const char *remark, struct error *error);

void animation_free(void);

#endif
