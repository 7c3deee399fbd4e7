/*
 * What becomes of a world. life-stat and life-census both get their answers here.
 *
 * A bounded world has only so many states, so it ends in a cycle, and cycle.c finds that. The plane
 * is harder. A typical pattern leaves some still lifes and oscillators, and some gliders that fly
 * off for ever, so the frame as a whole never repeats. But each of its objects does:
 *
 *         XX              X                  .X.
 *         XX              X                  ..X
 *                         X                  XXX
 *     a block, with   a blinker, with    a glider, with period 4, which
 *     period 1        period 2           moves 1 down and 1 right in each
 *
 * So we say that a frame has settled when it is nothing but objects that each repeat as if they
 * were alone. The analysis of a frame on the plane goes in these steps:
 *
 *  1. Run it. A ship that has left the rest behind is set aside, since arithmetic can tell where it
 *     will be. It is put back if anything comes near it.                                   run.c
 *  2. Now and then, try to prove that it has settled.                           settle.c, proof.c
 *       - Cut it into clusters that do not touch each other for a while.             clustering.c
 *       - Run each cluster alone, until it repeats.                                   catalogue.c
 *       - Show that no two of them will ever meet.                                      meeting.c
 *     Or find that its population grows steadily, as that of a gun does.                 growth.c
 *  3. The proof comes some time after the frame has settled. So follow the clusters back in time,
 *     to the last generation at which the frame was something else.                    lifespan.c
 *  4. For a census, split each cluster into its objects, and give each its apgcode.     objects.c
 *
 * Step 2 decides when to try by rules of thumb, but a wrong guess only costs time. Of all the
 * answers, only growth is not proved.
 */
#ifndef FATE_H
#define FATE_H

#include "settle.h"

enum fate_kind {
	FATE_UNKNOWN,
	FATE_DIES,
	FATE_STILL,
	FATE_OSCILLATES,
	FATE_MOVES,
	FATE_SETTLES, /* ships escape, so that the objects repeat but the frame does not */
	FATE_GROWS,
};

struct fate {
	enum fate_kind kind;
	int64_t start;      /* the first generation of the final behaviour */
	int64_t population; /* at that generation */

	/*
	 * How the frame repeats. If it settles or grows there is no shift, and the period is that of
	 * the population or of its growth. A period that does not fit in 63 bits is given as 0.
	 */
	struct motion motion;
};

/* Whether the frame as a whole has live cells, and repeats. */
static inline bool fate_is_periodic(enum fate_kind kind)
{
	return kind == FATE_STILL || kind == FATE_OSCILLATES || kind == FATE_MOVES;
}

/*
 * Finds the fate of any world. A frame that repeats as a whole is known only if its first period
 * ends within the analysis's limit. False on a failure, which an unknown fate is not.
 */
bool find_fate(struct analysis *analysis, const struct world *world, struct fate *fate);

#endif
