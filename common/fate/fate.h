/* What becomes of a world. */
#ifndef FATE_H
#define FATE_H

#include "probe.h"

enum fate_kind { FATE_UNKNOWN, FATE_DIES, FATE_STILL, FATE_OSCILLATES, FATE_MOVES, FATE_SETTLES };

struct fate {
	enum fate_kind kind;
	int64_t start, population; /* the first generation of the final behaviour, and its cells */
	struct motion motion;
};

/*
 * Looks at most `limit` generations ahead. False on a failure, which an unknown fate is not.
 * A tree is made a list, and the fate of one that is too large for that is unknown.
 */
bool find_fate(struct world *world, int64_t limit, struct fate *fate, struct error *error);

#endif
