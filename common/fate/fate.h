/*
 * What becomes of a pattern. life-stat and life-census both get their answers here.
 *
 * A bounded world has only so many states, so it ends in a cycle, and cycle.c finds that. The plane
 * is harder. A typical pattern leaves still lifes, oscillators, and spaceships ("ships") that fly
 * off for ever. So the pattern as a whole never repeats, but each of these objects does:
 *
 *         XX                 X                   .X.
 *         XX                 X                   ..X
 *                            X                   XXX
 *     a still life:    an oscillator:      a ship: the glider, which has period 4,
 *     the block        the blinker         and moves 1 down and 1 right in that time
 *
 * We say that a pattern has settled when it is nothing but objects that each repeat as if they were
 * alone. The analysis of a pattern on the plane goes in these steps:
 *
 *  1. Run it on the tile engine, which step/tiles/tiles.h explains. A ship that has left the rest
 *     behind is set aside, since arithmetic can tell where it will be. It is put back if anything
 *     comes near it.                                                                       run.c
 *  2. Now and then, try to prove that it has settled.                           settle.c, proof.c
 *       - Watch it: run a copy for a while, and note every cell that lives.
 *         That cuts it into clusters, which did not touch each other.               clustering.c
 *       - Run each cluster alone, until it repeats.                                   catalogue.c
 *       - Show that no two of them will ever meet.                                      meeting.c
 *     Or find that its population grows steadily, as that of a glider gun does.          growth.c
 *  3. The proof comes some time after the pattern has settled. So follow the clusters back in time,
 *     to the last generation at which the pattern was something else.                  lifespan.c
 *  4. For a census, split each cluster into its objects,                    objects.c, separate.c
 *     and give each its apgcode, a standard name such as xs4_33 for the block.             code.c
 *
 * Step 2 decides when to try by rules of thumb, but a wrong guess only costs time. Of all the
 * answers, only growth is not proved.
 *
 * A phase is one generation of something that repeats. A shape is the cells of a phase, wherever
 * they lie. A cluster is a shape at a place: one object, or a few that lie close together. A run's
 * age is the generations since its start. Copies and clusters are run in a sandbox (sandbox.h).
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
	FATE_SETTLES, /* it has settled, but ships escape, so the whole never repeats */
	FATE_GROWS,
};

struct fate {
	enum fate_kind kind;
	int64_t start;      /* the first generation of the final behaviour */
	int64_t population; /* at that generation; both are 0 if it grows or is unknown */

	/*
	 * How the pattern repeats. If it settles or grows there is no shift, and the period is that of
	 * the population or of its growth. A period that does not fit in 63 bits is given as 0.
	 */
	struct motion motion;
};

/* Whether the pattern as a whole has live cells, and repeats. */
static inline bool fate_is_periodic(enum fate_kind kind)
{
	return kind == FATE_STILL || kind == FATE_OSCILLATES || kind == FATE_MOVES;
}

/*
 * Finds the fate of any world. False on a failure, which an unknown fate is not.
 *
 * The analysis's options limit the generations. A pattern that repeats as a whole is reported if
 * and only if its first period ends within that limit. We often know more, but this way the answer
 * depends on the pattern alone, and not on when the proof happened to be tried.
 */
bool find_fate(struct analysis *analysis, const struct world *world, struct fate *fate);

#endif
