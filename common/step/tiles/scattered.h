/* One generation of a list, with no tiles. Scattered cells would each take one, only to die. */
#ifndef SCATTERED_H
#define SCATTERED_H

#include "step/stepper.h"

/* False if memory runs out. */
bool step_scattered(const struct cells *cells, struct cells *next, const struct circuit *circuit);

#endif
