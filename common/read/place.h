/* Puts a pattern into a world. Only here do size, centring and cropping apply. */
#ifndef PLACE_H
#define PLACE_H

#include "pattern.h"

/* Once a header has settled a bounded world, lets the cells go straight into it. That is optional.
 */
bool place_early(struct pattern *pattern, struct error *error);

/* Sets all of the world but its name. It may add notes to the pattern. */
bool place(struct pattern *pattern, struct world *world, struct error *error);

#endif
