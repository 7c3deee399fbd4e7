#include "run.h"

#include <assert.h>
#include <stdlib.h>

enum {
	/*
	 * Only ships whose period divides this are set aside. They are in the same phase at each check
	 * and each sample of the population. Other ships are rare, and just stay on the tiles.
	 */
	SHIP_PERIOD = SHORTEST_WATCH,

	/* Cells spread this far by the next check, and can then affect those that are near. */
	GAP = CHECK_INTERVAL + NEAR,

	/* To be set aside, a ship needs a cell more on each side: its other phases may stick out. */
	LEAVING_GAP = GAP + 2,

	/* What lies beyond a gap may reach this far in from the side of the box. */
	MOST_DEPTH = 16,

	/* More cells than this beyond a gap are seldom ships, and are not worth a proof. */
	MOST_LEAVING = 24,
};

_Static_assert(SAMPLE_INTERVAL % SHIP_PERIOD == 0 && CHECK_INTERVAL % SAMPLE_INTERVAL == 0,
               "ships that are set aside must be in one phase whenever they are looked at");

enum side { TOP, BOTTOM, LEFT, RIGHT, SIDES };

static struct error *error_of(const struct run *run)
{
	return run->prover->sandbox->error;
}

/* Takes a ship off the tiles, or puts it back. */
static void toggle_ship(struct run *run, struct cluster ship)
{
	run->cells.count = 0;
	add_cluster_cells(&run->cells, ship, error_of(run));
	if (!failed(error_of(run)) && !tiles_toggle(&run->tiles, &run->cells))
		fail_memory(error_of(run));
}

static void put_back(struct run *run, size_t index)
{
	const struct cluster ship = run->ships.at[index];

	toggle_ship(run, ship);
	run->ships_population -= ship.shape->populations[0];
	run->ships.at[index] = run->ships.at[--run->ships.count];
}

static struct cluster at_next_check(struct cluster ship)
{
	const struct motion motion = ship.shape->motion;

	assert(SHIP_PERIOD % motion.period == 0);
	return cluster_moved(ship, motion_shift(motion, CHECK_INTERVAL / motion.period));
}

/* Measures the box of the cells on the tiles, and returns whether any ship was too near it. */
static bool put_back_near_ships(struct run *run)
{
	const struct box box = run->box = tiles_box(&run->tiles);
	const struct box danger = box_grown(box, GAP);
	const size_t count = run->ships.count;

	for (size_t i = box.rows ? count : 0; i-- > 0;) {
		const struct cluster ship = run->ships.at[i];
		const struct box path = box_union(cluster_reach(ship), cluster_reach(at_next_check(ship)));

		if (box_overlap(path, danger).rows)
			put_back(run, i);
	}
	return run->ships.count < count;
}

static bool are_common_ships(const struct clusters *clusters)
{
	for (size_t i = 0; i < clusters->count; i++) {
		const struct motion motion = clusters->at[i].shape->motion;

		if (!motion_shifts(motion) || SHIP_PERIOD % motion.period != 0)
			return false;
	}
	return true;
}

/* Sets the cells in a region aside, if they are ships that meet none of the others. */
static void set_aside(struct run *run, struct box region)
{
	struct error *const error = error_of(run);
	struct clusters *const leaving = &run->leaving, *const together = &run->together;

	if (!tiles_store_box(&run->tiles, region, &run->cells))
		fail_memory(error);
	if (cells_population(&run->cells) > MOST_LEAVING ||
	    !prove_settled(run->prover, &run->cells, SHIP_PERIOD, NO_CEILING, leaving) ||
	    !are_common_ships(leaving))
		return;
	together->count = 0;
	clusters_append(together, &run->ships, error);
	clusters_append(together, leaving, error);

	/* The gap keeps the old ships and the new apart for now, as if they had been watched. */
	if (first_meeting(run->prover->sandbox, run->prover->convoys, together, SHIP_PERIOD) != NEVER)
		return;
	for (size_t i = 0; i < leaving->count; i++) {
		toggle_ship(run, leaving->at[i]);
		clusters_add(&run->ships, leaving->at[i], error);
		run->ships_population += leaving->at[i].shape->populations[0];
	}
	/* They were all that lay beyond the gap, so now nothing on the tiles is within it. */
	assert(failed(error) || !tiles_box_within(&run->tiles, box_grown(region, GAP)).rows);
}

/* The part of the box that lies within `depth` cells of one side. */
static struct box band_of(struct box box, enum side side, int64_t depth)
{
	if (side == TOP || side == BOTTOM)
		return (struct box){side == TOP ? box.top : box.top + box.rows - depth, box.left, depth,
		                    box.columns};
	return (struct box){box.top, side == LEFT ? box.left : box.left + box.columns - depth, box.rows,
	                    depth};
}

/* The row or column of one side of a box, with the sign that makes it grow outward. */
static int64_t edge_of(struct box box, enum side side)
{
	if (side == TOP || side == BOTTOM)
		return side == TOP ? -box.top : box.top + box.rows;
	return side == LEFT ? -box.left : box.left + box.columns;
}

/*
 * Whether a side of the box has moved outward as if a ship were there: by whole cells in each of
 * its periods.
 */
static bool moves_like_a_ship(struct box before, struct box now, enum side side)
{
	const int64_t advance = edge_of(now, side) - edge_of(before, side);

	return advance > 0 && advance % (CHECK_INTERVAL / SHIP_PERIOD) == 0;
}

/*
 * The box of the cells on one side that a wide gap cuts off from the rest; empty if there is no
 * gap. It goes in from that side until the LEAVING_GAP rows or columns behind the cells so far are
 * empty.
 */
static struct box beyond_gap(const struct run *run, enum side side)
{
	for (int64_t depth = 1; depth <= MOST_DEPTH;) {
		const struct box band = band_of(run->box, side, depth + LEAVING_GAP);
		const struct box cells = tiles_box_within(&run->tiles, band);
		const int64_t deepest = side == TOP || side == BOTTOM ? cells.rows : cells.columns;

		if (deepest == depth)
			return cells;
		depth = deepest;
	}
	return (struct box){0};
}

/* Puts ships back if any must be, and else looks for new ones to set aside. */
static void check_ships(struct run *run)
{
	const struct box before = run->box;

	if (put_back_near_ships(run) || !before.rows || !run->box.rows)
		return;
	for (enum side side = TOP; side < SIDES; side++) {
		if (!moves_like_a_ship(before, run->box, side))
			continue;
		const struct box leaving = beyond_gap(run, side);

		if (leaving.rows) {
			set_aside(run, leaving);
			put_back_near_ships(run); /* the new ones must keep the gap too */
			return;
		}
	}
}

static void sample_population(struct run *run)
{
	history_add(&run->history, tiles_population(&run->tiles) + run->ships_population,
	            error_of(run));
}

void run_start(struct run *run, const struct cells *cells)
{
	load_tiles(run->prover->sandbox, &run->tiles, cells);
	run->age = 0;
	run->box = cells_box(cells);
	run->ships.count = 0;
	run->ships_population = 0;
	history_clear(&run->history);
	sample_population(run);
}

void run_advance(struct run *run, int64_t generations)
{
	const bool last = generations < CHECK_INTERVAL;

	/* The gap allows for no longer time, and the ships are in their phase only at such ages. */
	assert(generations <= CHECK_INTERVAL && run->age % CHECK_INTERVAL == 0);
	while (last && run->ships.count)
		put_back(run, run->ships.count - 1);
	for (int64_t pass = 0; pass < generations / SAMPLE_INTERVAL; pass++) {
		advance_tiles(run->prover->sandbox, &run->tiles, SAMPLE_INTERVAL);
		sample_population(run);
	}
	advance_tiles(run->prover->sandbox, &run->tiles, generations % SAMPLE_INTERVAL);
	run->age += generations;
	if (last || failed(error_of(run)))
		return;
	for (size_t i = 0; i < run->ships.count; i++)
		run->ships.at[i] = at_next_check(run->ships.at[i]);
	check_ships(run);
}

void run_store(struct run *run, struct cells *cells)
{
	store_tiles(run->prover->sandbox, &run->tiles, cells);
	for (size_t i = 0; i < run->ships.count; i++)
		add_cluster_cells(cells, run->ships.at[i], error_of(run));
	cells_sort(cells);
}

void run_free(struct run *run)
{
	history_free(&run->history);
	tiles_free(&run->tiles);
	free(run->ships.at);
	free(run->leaving.at);
	free(run->together.at);
	cells_free(&run->cells);
}
