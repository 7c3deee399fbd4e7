/*
 * Decides which engine runs on the plane. Either can be a thousand times as fast as the other, and
 * no look at a pattern tells which. So it is found out by trying, with work that is counted and
 * not timed, so that a run goes the same way on any machine.
 *
 * The policy. A list usually starts on tiles. Each time that their work has doubled, HashLife gets
 * a trial, unless the population is still falling, as a soup's does. The trial's budget of work is
 * twice what the tiles have done, but at most a twentieth of what they would still need at their
 * present rate. Each step that HashLife finishes earns it half of what the tiles would have spent
 * on that step, which is added to the budget. So HashLife goes on for as long as it is, on average,
 * twice as fast as they were. When the budget is used up, the tiles take over again. A tree starts
 * with a trial, on a guess of the rate.
 *
 *               the tiles' work has doubled
 *     tiles  ---------------------------------->  HashLife, which earns as it goes
 *            <----------------------------------
 *                  the budget is used up
 *
 * The bound where tiles are better, and keep their rate. Let W be all their work. The budgets
 * double from trial to trial until they reach W/20, so those add up to about W/10. The tiles have
 * by then done W/40, and can double that only five more times. Each of those five trials gets a
 * twentieth of the work that is left, so together they get about W/5. The sum is the bound that
 * life-step(1) gives. Usually the trials take far less.
 *
 * The bound where HashLife is better, and needs work H below W/20. The tiles do about H before a
 * budget covers that. The failed trials cost at most 2H, and mostly far less, since the next one
 * finds their results in the cache. Between the two cases nothing is guaranteed; the benchmark's
 * `sweep` measures what happens on real patterns.
 */
#include "plane.h"

#include <float.h>

/* The policy's numbers. */
#define FIRST_REVIEW   4096.0 /* the tiles' work before the first trial: about 0.2 ms */
#define PAST_FACTOR    2.0 /* more finds a regular pattern sooner, and wastes more on a short run */
#define FUTURE_DIVISOR 20.0 /* less gives HashLife more time to learn, and wastes more on chaos */
#define LEAST_GAIN     2.0 /* how many times as fast as tiles HashLife must be, to go on for ever */
#define GUESSED_LEAVES 4.0 /* a guess: tiles need 1 work a generation for this many leaves */
#define FALLING        0.9 /* a population is falling if it is below this part of the last review's */

/* Measured costs, in passes of one tile. */
#define TILE_TO_TREE_WORK  12.0
#define LEAF_TO_TILES_WORK 6.0
#define STEP_WORK          50.0 /* of a step of HashLife, apart from its results */

enum {
	SHORTEST_STEP = 64,    /* generations; in fewer, HashLife cannot show what it gains */
	REPORT_WORK = 1 << 16, /* the tiles' work between two reports of progress */
};

#define UNLIMITED DBL_MAX

/* The generations of a call of plane_advance. */
struct run {
	int64_t left;  /* of this advance */
	int64_t later; /* expected after it */
};

static double least(double a, double b)
{
	return a < b ? a : b;
}

static bool is_automatic(const struct plane *plane)
{
	return plane->stepper->options.method == METHOD_AUTO;
}

static void count_generations(struct plane *plane, struct run *run, int64_t generations)
{
	run->left -= generations;
	plane->accounts.age += generations;
	stepper_report(plane->stepper, run->left, plane->holder == ON_TILES);
}

/* False if there is no memory for the tree. */
static bool start_trial(struct plane *plane, double budget)
{
	struct accounts *const accounts = &plane->accounts;

	accounts->trial_start = accounts->hashlife_work;
	accounts->trial_limit = accounts->hashlife_work + budget;
	accounts->hashlife_work += (double)plane->tiles.map.count * TILE_TO_TREE_WORK;
	return plane_copy_to_hashlife(plane);
}

/* Whether a tree of the tiles is sure to fit in memory. Each may need a node on every level. */
static bool tree_would_fit(const struct plane *plane)
{
	const struct box box = tiles_box_within(&plane->tiles, EVERYWHERE);
	const int levels = highest_bit((uint64_t)greater(box.rows, box.columns) / TILE + 1) + 1;
	const double bytes = (double)plane->tiles.map.count * levels * POOL_BYTES(NODE_WORDS);

	return bytes < (double)plane->stepper->options.memory;
}

/* Starts a trial of HashLife, if the policy has a budget for one that is of any use. */
static void review(struct plane *plane, const struct run *run)
{
	struct accounts *const accounts = &plane->accounts;
	const struct tiles *const tiles = &plane->tiles;
	const int64_t population = tiles_population(tiles);
	const bool falling = (double)population < FALLING * (double)accounts->reviewed_population;

	accounts->rate = (double)(tiles->awake.count + 1) / tiles->pass_generations;
	accounts->reviewed_work = accounts->tile_work;
	accounts->reviewed_population = population;

	const double to_come = accounts->rate * ((double)run->left + (double)run->later);
	const double budget = least(accounts->tile_work * PAST_FACTOR, to_come / FUTURE_DIVISOR);
	/* Making the tree should take at most half of the budget. */
	const bool covers_conversion = budget >= 2 * (double)tiles->map.count * TILE_TO_TREE_WORK;

	if (!falling && covers_conversion && tree_would_fit(plane))
		start_trial(plane, budget);
}

/* The work that the tiles have to do before the next review. It is not positive if one is due. */
static double work_before_review(const struct plane *plane)
{
	const struct accounts *const accounts = &plane->accounts;
	const double doubled = 2 * accounts->reviewed_work;

	if (!is_automatic(plane))
		return UNLIMITED;
	return (doubled > FIRST_REVIEW ? doubled : FIRST_REVIEW) - accounts->tile_work;
}

/*
 * HashLife sees the pattern only at multiples of powers of two after its start. To find the results
 * of an earlier trial again, a trial must start at an age that is a multiple of a large power of
 * two as well. This is how far that is. The wait is at most a quarter of the generations that tiles
 * have run, to keep it cheap.
 */
static int64_t generations_to_round_age(const struct accounts *accounts)
{
	const int64_t unit = INT64_C(1) << highest_bit((uint64_t)(accounts->tile_generations / 4 + 1));

	return (unit - accounts->age % unit) % unit;
}

/* Runs the tiles up to the next review, or the next report of progress. */
static bool run_tiles(struct plane *plane, struct run *run, struct error *error)
{
	struct tiles *const tiles = &plane->tiles;
	struct accounts *const accounts = &plane->accounts;
	const double allowed = work_before_review(plane);
	const int64_t to_round_age = generations_to_round_age(accounts), work_before = tiles->work;
	const int64_t wanted =
		allowed <= 0 && to_round_age ? lesser(run->left, to_round_age) : run->left;
	int64_t left = wanted;

	if (accounts->tile_generations == 0)
		accounts->reviewed_population = tiles_population(tiles);
	if (!tiles_advance(tiles, &left,
	                   allowed > 0 ? (int64_t)least(allowed, REPORT_WORK) : REPORT_WORK))
		return fail_memory(error);
	accounts->tile_work += (double)(tiles->work - work_before);
	accounts->tile_generations += wanted - left;
	count_generations(plane, run, wanted - left);

	if (!is_automatic(plane))
		return check_tiles_can_hold(tiles_population(tiles), (double)tiles->map.count, error);
	if (!tiles_can_hold(tiles_population(tiles), (double)tiles->map.count))
		return start_trial(plane, UNLIMITED) || fail_memory(error);
	if (work_before_review(plane) <= 0 && generations_to_round_age(accounts) == 0)
		review(plane, run);
	return true;
}

/* Ends the trial. The cache is kept for the next one, unless it has filled the memory. */
static void end_trial(struct plane *plane, enum halt halt)
{
	if (halt == HALT_MEMORY)
		hashlife_free(&plane->life);
	plane->holder = ON_TILES;
}

/* Whether the user's choice of engine, and the limit on tiles, let these cells go on tiles. */
static bool may_use_tiles(const struct plane *plane, const struct world *now)
{
	return is_automatic(plane) && tiles_can_hold(world_population(now), now->measure.leaves);
}

/*
 * A trial has used up its budget, with the cells of `now`. It gets more if moving those to the
 * tiles would be worse than going on. Returns whether it did.
 */
static bool extend_trial(struct plane *plane, const struct world *now)
{
	struct accounts *const accounts = &plane->accounts;
	const double leaves = now->measure.leaves;
	/* A list has been in memory once already. A small tree may stand for gigabytes of tiles. */
	const bool too_many_tiles =
		plane->is_tree && leaves * sizeof(struct tile) > (double)plane->stepper->options.memory;
	const double spent = accounts->hashlife_work - accounts->trial_start;
	const double to_tiles_and_back = leaves * (LEAF_TO_TILES_WORK + TILE_TO_TREE_WORK);

	if (!may_use_tiles(plane, now) || too_many_tiles)
		accounts->trial_limit = UNLIMITED;
	else if (spent < to_tiles_and_back)
		accounts->trial_limit = accounts->trial_start + 2 * to_tiles_and_back;
	else
		return false;
	return true;
}

/* Ends a trial that has got as far as `now`, a tree, and gives those cells to the tiles. */
static bool move_to_tiles(struct plane *plane, const struct world *now, enum halt halt,
                          struct error *error)
{
	if (!may_use_tiles(plane, now)) /* then the work had no limit, so it was memory that ran out */
		return fail_as(ERROR_BUDGET, error, "HashLife is out of memory, with a budget of %zu MiB",
		               plane->stepper->options.memory >> 20);
	plane->accounts.hashlife_work += now->measure.leaves * LEAF_TO_TILES_WORK;
	end_trial(plane, halt);
	return plane_load_tiles(plane, now, error);
}

/*
 * HashLife has abandoned a step, for lack of work or of memory. There are three ways on:
 *
 *  - If it had not yet finished any step, the tiles still have the cells, and simply go on.
 *  - If it only lacked work, its trial may be extended.
 *  - Otherwise its cells are moved to the tiles.
 */
static bool handle_halt(struct plane *plane, enum halt halt, struct error *error)
{
	const struct tiles *const tiles = &plane->tiles;
	struct world now = {0};

	if (plane->holder == ON_BOTH &&
	    tiles_can_hold(tiles_population(tiles), (double)tiles->map.count)) {
		end_trial(plane, halt);
		return true;
	}
	if (halt == HALT_MEMORY)
		hashlife_forget(&plane->life); /* to make room for the copy */
	bool going = world_copy_tree(&now, &plane->life.tree, error);

	if (going && (halt == HALT_MEMORY || !extend_trial(plane, &now)))
		going = move_to_tiles(plane, &now, halt, error);
	world_free(&now);
	return going;
}

/* For cells that were loaded straight into HashLife, so that the tiles have no rate yet. */
static bool start_first_trial(struct plane *plane)
{
	struct measure measure = {0};

	if (is_automatic(plane) && !tree_measure(&plane->life.tree, &measure))
		return false;
	plane->accounts.rate = (measure.leaves + 1) / GUESSED_LEAVES;
	plane->accounts.trial_limit = is_automatic(plane) ? FIRST_REVIEW : UNLIMITED;
	return true;
}

/*
 * The longest power of two that earns no more than the budget, or all that is left. A longer step
 * would be more efficient, but a step that is abandoned gets no generation done. If progress is
 * shown, the steps also stay short enough for the count to be seen going up.
 */
static int64_t choose_step(const struct plane *plane, double budget, int64_t left)
{
	const struct accounts *const accounts = &plane->accounts;
	const bool watched = plane->stepper->options.on_progress;
	const int64_t longest = watched ? greater(accounts->age, left / 1024) : left;
	const double affordable = least(budget / accounts->rate, 0x1p60) * LEAST_GAIN;
	int64_t step = SHORTEST_STEP;

	while (step < longest && 2 * (double)step <= affordable)
		step *= 2;
	return lesser(step, left);
}

/* Runs one step of HashLife. */
static bool run_hashlife(struct plane *plane, struct run *run, struct error *error)
{
	struct hashlife *const life = &plane->life;
	struct accounts *const accounts = &plane->accounts;

	if (accounts->trial_limit == 0 && !start_first_trial(plane))
		return fail_memory(error);
	const double budget = accounts->trial_limit - accounts->hashlife_work;

	if (budget <= 0)
		return handle_halt(plane, HALT_WORK, error);
	const int64_t step = choose_step(plane, budget, run->left), results_before = life->work;
	const int64_t most_results = (int64_t)least(budget / (double)RESULT_WORK, 0x1p62);
	const enum halt halt = hashlife_step(life, step, most_results, run->left);

	accounts->hashlife_work += (double)((life->work - results_before) * RESULT_WORK) + STEP_WORK;
	if (halt)
		return handle_halt(plane, halt, error);
	if (life->tree.level > MAX_LEVEL && !life->tree.failed)
		return fail_coordinates(0, error);
	tiles_free(&plane->tiles);
	plane->holder = ON_HASHLIFE;
	accounts->trial_limit += (double)step * accounts->rate / LEAST_GAIN;
	count_generations(plane, run, step);
	return true;
}

bool plane_advance(struct plane *plane, int64_t generations, int64_t later, struct error *error)
{
	struct run run = {generations, later};
	bool going = true;

	if (plane->holder == ON_LIST && run.left > 0) {
		going = plane_step_list(plane) || fail_memory(error);
		stepper_report(plane->stepper, --run.left, true);
	}
	while (going && run.left > 0) {
		if (plane->holder == ON_TILES)
			going = run_tiles(plane, &run, error);
		else
			going = run_hashlife(plane, &run, error);
	}
	return going;
}
