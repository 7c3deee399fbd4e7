/*
 * A pattern on the plane, running, with its escaping ships set aside.
 *
 * Stepping costs nothing where cells lie still or blink. So once a pattern has calmed down, most
 * of the work would go into gliders that fly through empty space. Such a ship is taken off the
 * tiles, and only its place is kept up. That is safe under two conditions:
 *
 *  - The ships that are set aside never meet each other. This is proved when one is added.
 *  - Nothing on the tiles can reach one before the next check. No change travels faster than one
 *    cell a generation, so it is enough to keep a wide enough gap from the box of those cells.
 *
 *         +-----------------------+
 *         |   gap                 |
 *         |     +-----------+     |
 *         |     | cells on  |     |
 *         |     | the tiles |     |
 *         |     +-----------+     |    X        A ship out here is set aside.
 *         |                       |     X       If the outer box grows to touch it,
 *         +-----------------------+   XXX       it is put back on the tiles.
 */
#ifndef RUN_H
#define RUN_H

#include "growth.h"
#include "proof.h"

/* Generations between checks. More of them need a wider gap, so ships are set aside later. */
enum { CHECK_INTERVAL = 16 };

/* Start from {.prover = ...}. */
struct run {
	struct prover *prover;
	int64_t age;            /* generations since the start */
	struct history history; /* the samples, which count the ships too */

	struct tiles tiles;
	struct box box;           /* of the cells on the tiles, at the last check */
	struct clusters ships;    /* those set aside, where they are now */
	int64_t ships_population; /* theirs together */

	struct clusters leaving, together; /* room to work in */
	struct cells cells;
};

void run_start(struct run *run, const struct cells *cells);

/* Advances by CHECK_INTERVAL generations. Only the last advance of a run may be by fewer. */
void run_advance(struct run *run, int64_t generations);

/* Gives all the cells of the pattern, ships included. */
void run_store(struct run *run, struct cells *cells);

/* Whether all that is on the tiles repeats with a period that divides two samples' time. */
static inline bool run_is_quiet(const struct run *run)
{
	return tiles_asleep(&run->tiles);
}

void run_free(struct run *run);

#endif
