/*
 * A single generation, which is what life-step runs by default, in little memory.
 *
 * The engine keeps two more copies of a bounded world, and getting that memory from the system
 * takes longer than computing one generation. So a tall world is stepped in place, in strips of
 * rows. Without them, one generation of 8192x8192 cells takes 3 times the memory and 1.4 times as
 * long.
 */
#ifndef STRIPS_H
#define STRIPS_H

#include "step/step.h"

/* Advances the world itself by one generation. Whatever the engine had loaded is lost. */
bool step_once(struct engine *engine, struct world *world, struct error *error);

#endif
