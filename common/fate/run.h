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

#include "proof.h"

/*
 * How a pattern's population changes over time. history.c finds a trend in it. growth.c tells from
 * that whether the pattern is a gun or a puffer: whether its population grows by a fixed amount
 * every so many generations, for good.
 *
 * This is evidence and no proof. The growth is measured, and then HashLife, which is very fast on
 * such patterns, looks far ahead to see whether it goes on. That tells a gun from one whose gliders
 * will hit something. But growth that ends later still, as a slow sawtooth's does, passes.
 */

/* The population of a run, sampled at equal intervals. {0} is empty. */
struct history {
	int32_t *samples;
	size_t count, capacity;
	int64_t peak;   /* the greatest sample, */
	size_t peak_at; /* and where it first came */
};

/*
 * Every `period` samples, the population changes by a fixed amount. That may depend on the phase:
 * each ship that a gun adds may have 9 cells at even generations, and 12 at odd ones. `gain` is the
 * amount for the latest sample. A period of 0 means no trend.
 */
struct trend {
	int64_t period, gain;
};

void history_clear(struct history *history);
void history_add(struct history *history, int64_t population, struct error *error);

/* The trend of least period that holds for the latest sample and the `window` before it. */
struct trend history_trend(const struct history *history, size_t window);

void history_free(struct history *history);

struct growth {
	int64_t period; /* the least; 0 if the growth is not steady */
	int64_t lasts;  /* if it is not, for how many generations it did hold */
};

/*
 * Measures for `window` generations, and then checks `ahead` generations or more. A pattern that is
 * too wide for HashLife to look far enough ahead is not taken to grow.
 */
struct growth find_growth(struct sandbox *sandbox, const struct cells *cells, int64_t window,
                          int64_t ahead);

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

/*
 * lifespan.c: the first generation from which a pattern is nothing but its final objects. LifeWiki
 * calls that its lifespan.
 *
 * Each cluster repeats, so we know what it would have been at any earlier time, had it always been
 * there. Call the clusters so followed back the prediction. The lifespan comes just after the last
 * generation at which the real pattern differs from the prediction. To find that, the pattern is
 * run again from a snapshot. The run's samples of the population tell where to start looking.
 */

enum { SNAPSHOTS = 4 };

struct snapshot {
	int64_t age;
	struct cells cells;
};

/* {0} is ready. */
struct replay {
	struct snapshot snapshots[SNAPSHOTS]; /* the start of the run, and the latest ones, in order */
	size_t snapshot_count;

	struct tiles real;

	/* The prediction, in groups: each has the clusters of one motion, which never touch. */
	struct tiles *groups;
	struct group_info {
		const struct cluster *first;
		size_t count;
		int64_t period;
		size_t table; /* where the populations of its phases start, in `populations` */
	} * infos;
	size_t group_count, groups_made, group_capacity, info_capacity;
	int64_t *populations;
	size_t population_capacity;
	struct cells cells;
};

/* Takes a snapshot if one is due. Call it at the start of a run, and after each advance. */
void replay_follow(struct replay *replay, struct run *run);

struct lifespan {
	int64_t age;               /* counted from the start of the run */
	int64_t population;        /* then */
	int64_t population_period; /* the least, from then on; 0 if it is too long to work out */
};

/* The clusters are those that the pattern has settled into, at the run's present age. */
struct lifespan find_lifespan(struct replay *replay, const struct run *run,
                              struct clusters *clusters);

void replay_free(struct replay *replay);

#endif
