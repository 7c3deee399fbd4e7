/* The last stage of reading: makes the world, and moves, centres or crops the cells into it. */
#ifndef PLACE_H
#define PLACE_H

#include "pattern.h"

/* Sets all of pattern->world but its name. It may add notes to the pattern. */
bool place(struct pattern *pattern, struct error *error);

#endif
