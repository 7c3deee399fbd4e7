/* A single generation, which is what life-step runs by default, in little memory. */
#ifndef STRIPS_H
#define STRIPS_H

#include "step/step.h"

/* Advances the world itself by one generation. Whatever the engine had loaded is lost. */
bool step_once(struct engine *engine, struct world *world, struct error *error);

#endif
