/* Whether a pattern on the plane has fallen apart for good. */
#ifndef ESCAPE_H
#define ESCAPE_H

#include "world/world.h"

/*
 * True if the world is ships, with or without a periodic rest, that do not all move alike, and
 * that are clear of each other and not closing in. `calm` is how many generations its population
 * has been periodic. On a failure it is false, with the error set.
 */
bool ships_escape(const struct world *world, int64_t calm, struct error *error);

#endif
