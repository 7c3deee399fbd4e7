/*
 * No look at a pattern tells whether it will repeat, so HashLife is simply tried, each time that
 * the work on tiles has doubled. It gets a credit that is small beside that work and beside the
 * work still ahead. Each of its steps earns what tiles would have spent, and pays what it spent
 * itself. While the credit grows, so do the steps. When it runs out, tiles take over again, and
 * HashLife keeps what it has learnt for the next trial.
 */
#include "plane.h"

#include "tree/tree_cells.h"

#include <float.h>

enum {
	RESULT_WORK = 12,    /* a result takes as long as so many steps of a tile, */
	CONVERT_WORK = 20,   /* and bringing a square from one engine to the other as so many */
	PAST_SHARE = 4,      /* a trial gets this fraction of the work so far, */
	FUTURE_SHARE = 16,   /* and the trials together about this of the work ahead */
	SHORT_STEP = 256,    /* generations; on anything less HashLife cannot show what it gains */
	MOST_KEPT = 1 << 19, /* nodes that HashLife keeps while tiles run */
	REPORT_WORK = 1 << 16,
};

#define UNLIMITED DBL_MAX

static double least(double a, double b)
{
	return a < b ? a : b;
}

/* Without memory for a tree, the tiles just go on. */
static bool start_trial(struct plane *plane, double credit)
{
	struct cells cells = {0};
	struct measure measure = {0};

	plane->both = tiles_store(&plane->tiles, &cells) &&
	              tree_from_cells(&plane->life.tree, &cells) &&
	              tree_measure(&plane->life.tree, &measure);
	plane->hashing = plane->both;
	plane->credit = credit;
	plane->leaves = measure.leaves;
	cells_free(&cells);
	if (!plane->hashing)
		hashlife_free(&plane->life);
	return plane->hashing;
}

/* The nodes that a tree of the tiles would have: each has its own until it meets a neighbour. */
static double nodes_needed(struct tiles *tiles)
{
	const struct box box = tiles_box(tiles);
	const double count = (double)tiles->map.count;
	double nodes = count;

	tiles->box_is_cached = false; /* it is not worth keeping up */
	for (int64_t side = 64; side < greater(box.rows, box.columns); side *= 2) {
		const int64_t down = box.rows / side + 1, across = box.columns / side + 1;

		nodes += least(count, (double)down * (double)across);
	}
	return nodes;
}

static void consider_trial(struct plane *plane, double generations)
{
	plane->trial = 2 * plane->spent;
	plane->rate = (double)(plane->tiles.awake.count + 1) / HALO;

	const double fund = plane->rate * generations / FUTURE_SHARE;
	const double share = fund - least(plane->staked, fund * 3 / 4); /* a quarter is always left */
	const double nodes = nodes_needed(&plane->tiles), conversion = nodes * CONVERT_WORK;
	const bool fits = nodes * POOL_BYTES(NODE_WORDS) < (double)plane->stepper->options.memory;

	if (fits && conversion <= least(2 * plane->spent, share / 2)) {
		start_trial(plane, least(plane->spent / PAST_SHARE, share / 2));
		plane->staked += conversion + plane->credit;
	}
}

/* A stretch on tiles. */
static bool crawl(struct plane *plane, int64_t *left, int64_t later, struct error *error)
{
	struct tiles *const tiles = &plane->tiles;
	const bool automatic = plane->stepper->options.method == METHOD_AUTO;
	const double due = automatic ? plane->trial - plane->spent + 1 : UNLIMITED;
	const int64_t work = tiles->work;

	if (!tiles_advance(tiles, left, (int64_t)least(due, REPORT_WORK)))
		return fail_memory(error);
	plane->spent += (double)(tiles->work - work);
	stepper_report(plane->stepper, *left, true);
	if (!automatic)
		return check_tiles(tiles_population(tiles), (double)tiles->map.count, error);
	if (!tiles_hold(tiles_population(tiles), (double)tiles->map.count))
		return start_trial(plane, UNLIMITED) || fail_memory(error);
	if (plane->spent >= plane->trial)
		consider_trial(plane, (double)*left + (double)later);
	return true;
}

/* HashLife has halted. It goes on if tiles would do no better, and else they take over. */
static bool give_way(struct plane *plane, enum halt halt, struct error *error)
{
	const size_t memory = plane->stepper->options.memory;
	struct world now = {0};

	if (halt == HALT_MEMORY)
		hashlife_forget(&plane->life);
	if (!plane->both)
		world_copy_tree(&now, &plane->life.tree, error);
	const double leaves = plane->both ? plane->leaves : now.measure.leaves;
	const int64_t population =
		plane->both ? tiles_population(&plane->tiles) : world_population(&now);
	const bool hold =
		plane->stepper->options.method == METHOD_AUTO && tiles_hold(population, leaves);
	const bool wasteful = plane->is_tree && leaves * sizeof(struct tile) > (double)memory;

	if (halt == HALT_MEMORY && !hold && !failed(error)) {
		fail(error, 0, "HashLife is out of memory, with a budget of %zu MiB", memory >> 20);
		advise(error, "a larger --memory");
	} else if (halt == HALT_WORK && (!hold || wasteful)) {
		plane->credit = UNLIMITED;
	} else if (halt == HALT_WORK && leaves > 2 * plane->leaves + 1) {
		plane->rate *= leaves / (plane->leaves + 1); /* the pattern has grown */
		plane->leaves = leaves;
		plane->credit = SHORT_STEP * plane->rate;
	} else if (!failed(error)) {
		if (halt == HALT_MEMORY || plane->life.tree.nodes.count > MOST_KEPT)
			hashlife_free(&plane->life);
		if (!plane->both)
			plane_load_tiles(plane, &now, error);
		plane->hashing = plane->both = false;
	}
	world_free(&now);
	return !failed(error);
}

/*
 * The longest step that the credit covers. Results are found again only if steps start at
 * multiples of their length, so it at most doubles the `age`, unless that is too small to matter.
 * A watcher wants to see the count go up, and so gets a short first step.
 */
static int64_t choose_step(const struct plane *plane, int64_t left, int64_t *age)
{
	const int64_t longest = plane->stepper->options.on_progress ? greater(*age, left / 1024) : left;
	int64_t step = 1;

	while (step < lesser(longest, INT64_MAX / 2) &&
	       (step < SHORT_STEP || (double)step * plane->rate <= plane->credit / 2))
		step *= 2;
	if (step / 16 >= *age || step >= left)
		*age = 0;
	return lesser(*age ? lesser(step, *age & -*age) : step, left);
}

/* A step of HashLife. Its credit is never more than tiles would spend on all that is left. */
static bool leap(struct plane *plane, int64_t *left, int64_t later, int64_t *age,
                 struct error *error)
{
	struct hashlife *const life = &plane->life;
	const double ahead = plane->rate * ((double)*left + (double)later);
	const double conversion = plane->leaves * CONVERT_WORK + FIRST_TRIAL;

	if (plane->stepper->options.method == METHOD_HASHLIFE)
		plane->credit = UNLIMITED;
	else if (plane->credit == NO_CREDIT_YET)
		plane->credit = conversion + least(ahead / FUTURE_SHARE, plane->rate * FIRST_TRIAL);
	else if (plane->credit < UNLIMITED)
		plane->credit = least(plane->credit, conversion + ahead);

	const int64_t step = choose_step(plane, *left, age), work = life->work;
	const double earned = (double)step * plane->rate;
	const double results =
		least((plane->credit + least(earned, plane->credit)) / RESULT_WORK, 0x1p62);
	const enum halt halt = hashlife_step(life, step, (int64_t)results, *left);

	if (halt)
		return give_way(plane, halt, error);
	if (life->tree.level > MAX_LEVEL && !life->tree.failed)
		return fail_place(0, error);
	tiles_free(&plane->tiles);
	plane->both = false;
	plane->credit += earned - (double)(life->work - work) * RESULT_WORK;
	*left -= step;
	*age += step;
	stepper_report(plane->stepper, *left, false);
	return plane->credit >= 0 || give_way(plane, HALT_WORK, error);
}

bool plane_advance(struct plane *plane, int64_t generations, int64_t later, struct error *error)
{
	int64_t age = 0; /* generations that HashLife has run without a break */
	bool going = true;

	if (plane->ahead && generations > 0) {
		plane->ahead = false;
		stepper_report(plane->stepper, --generations, true);
	}
	while (going && generations > 0) {
		if (plane->hashing) {
			going = leap(plane, &generations, later, &age, error);
		} else {
			going = crawl(plane, &generations, later, error);
			age = 0;
		}
	}
	return going;
}
