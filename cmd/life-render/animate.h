/* Redraws frames in place on a terminal of any size, without changing any of its modes. */
#ifndef ANIMATE_H
#define ANIMATE_H

#include "render.h"

/* Waits until the scene is due, and draws it over the last one. */
bool animate(const struct format *format, const struct scene *scene, struct error *error);

void animation_free(void);

#endif
