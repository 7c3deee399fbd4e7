/*
 * Which search runs when. The time of a search depends enormously on its box and its method, and we
 * cannot tell beforehand which will do best. So several searches take turns, and each gets a fixed
 * share of the counted work. That is known as a portfolio.
 *
 * Each method that can, searches the whole space. When one has no more solutions, all objects have
 * been seen, and the search is complete. In a long, narrow box the search by rows is by far the
 * quickest. Elsewhere depth first usually is. But learning gains from given cells, wherever they
 * lie, and with a limit on the population it can find out that some area needs a certain number of
 * cells.
 *
 * In a generous box those spend their time on large patterns, although a box just large enough, or
 * a symmetry, would give an object at once. So further members of the portfolio search subspaces
 * (space.h), one member for each symmetry and shape. Each goes through a series of growing boxes,
 * and moves to the next whenever it has exhausted one. Each box is cut down to the whole one.
 *
 *     square   1x1  2x2  3x3 ...      depth first
 *     oblong   1x3  2x6  3x9 ...      depth first; upright where there are no strips
 *     strip    3, 4, 5 ... columns    by rows; under a mirror, odd and even widths apart
 *
 * A size takes many times as long as the one before, so the small ones add little. The subspaces
 * only make some objects appear sooner. They never change which ones are found in the end.
 */
#include "search.h"

/* Shares of the work. A series that has no size left gives its share up. */
struct shares {
	int64_t learning, depth_first, rows; /* on the whole space */
	int64_t strips;                      /* for each series of them */
};

/* For the other series: with just the whole space's symmetry, and with more. */
enum { PLAIN_SERIES_SHARE = 2, SYMMETRIC_SERIES_SHARE = 1 };

/* Up to these free widths, rows are plainly the best method for a box twice as long. */
enum { NARROW_FOR_SHIPS = 10, NARROW_FOR_OTHERS = 6 };

/* With this many rows, a strip has room for ships that are too long for the SAT solver. */
enum { LONG_BOX = 16 };

/* With more free cells than this, to list all objects is hopeless. */
enum { MOST_LISTED = 64 };

static struct shares choose_shares(const struct space *whole)
{
	const int64_t width = free_width(whole);
	const bool is_ship = motion_shifts(whole->motion);
	const bool is_narrow = suits_rows(whole) && whole->box.rows >= 2 * width &&
	                       width <= (is_ship ? NARROW_FOR_SHIPS : NARROW_FOR_OTHERS);
	/* Depth first is the quickest way to list all, which is often quicker than to count cells. */
	const bool lists_depth_first =
		!suits_rows(whole) && area_of(whole->box) <= MOST_LISTED * symmetry_order(whole->symmetry);

	if (whole->given && (whole->given->generations > 1 || whole->max_population >= 0))
		return (struct shares){96, 3, 12, 4};
	if (whole->given)
		return (struct shares){24, 3, 16, 48};
	if (whole->max_population >= 0)
		return (struct shares){12, lists_depth_first ? 12 : 2, is_narrow ? 128 : 24, 2};
	if (is_narrow)
		return (struct shares){3, 12, 512, 128};
	if (is_ship && whole->box.rows >= LONG_BOX)
		return (struct shares){3, 12, 64, 16};
	return (struct shares){3, 12, 4, 1};
}

enum {
	/* A search runs for this long, about a millisecond, before the next is chosen. */
	SLICE_WORK = UNITS_PER_SECOND / 1000,

	/*
	 * What it costs to set a solver up, for each unknown cell, and to make the tables for rows.
	 * That is charged in advance, so the solver for a huge box is not even made if an answer comes
	 * soon.
	 */
	SETUP_WORK = 20,
	TABLE_WORK = UNITS_PER_SECOND / 1000,

	/* What it costs to split a solution. So a flood of useless ones cannot starve the others. */
	SOLUTION_WORK = 1000,

	/* Learning restarts more often than in life-unstep, where the solutions are larger. */
	RESTART_INTERVAL = 500,

	CACHE_BYTES = 40 << 20, /* for each search by rows, of which there are at most four */

	/* A seed other than 0 has each series of solvers skip fewer than this many sizes. */
	SKIPPED_SIZES = 8,

	STRIP_ROWS = 64, /* a longer strip would mostly give needlessly long objects */

	MOST_MEMBERS = 3 + SYMMETRY_COUNT * 4,
};

/* One of the searches that take turns. */
struct member {
	const struct search_method *method;
	int64_t share;            /* 0 once it has finished */
	struct size size, growth; /* of a subspace's box, before it is cut down; 0x0 for the whole */
	struct space space;
	void *search; /* NULL until it first runs */
	int64_t work;
};

struct portfolio {
	struct space whole;
	struct tuning tuning;
	struct member members[MOST_MEMBERS];
	int count;
};

static int64_t setup_work(const struct member *member)
{
	const struct space *const space = &member->space;

	if (member->method == &rows_method)
		return TABLE_WORK + (SETUP_WORK << free_width(space));
	return SETUP_WORK * area_of(space->box) * space->motion.period;
}

static void stop_search(struct member *member)
{
	if (member->search)
		member->method->free(member->search);
	member->search = NULL;
}

/*
 * Cutting down to the whole box can make a strip wider than it is long. It can also make two
 * subspaces the same, or a subspace the whole.
 */
static bool is_worth_searching(const struct portfolio *portfolio, const struct member *member,
                               const struct space *subspace)
{
	if (member->method == &rows_method &&
	    (!suits_rows(subspace) || subspace->box.rows < free_width(subspace)))
		return false;
	for (int i = 0; i < portfolio->count; i++) {
		const struct member *const other = &portfolio->members[i];

		if (other->method == member->method && other->space.symmetry == subspace->symmetry &&
		    memcmp(&other->space.box, &subspace->box, sizeof subspace->box) == 0)
			return false;
	}
	return true;
}

static void move_to_next_size(struct portfolio *portfolio, struct member *member)
{
	const struct space *const whole = &portfolio->whole;
	struct space subspace = member->space;

	stop_search(member);
	while ((member->growth.rows && member->size.rows < whole->box.rows) ||
	       member->size.columns < whole->box.columns) {
		member->size.rows += member->growth.rows;
		member->size.columns += member->growth.columns;
		if (fit_subspace(whole, member->size, &subspace) &&
		    is_worth_searching(portfolio, member, &subspace)) {
			member->space = subspace;
			member->work += setup_work(member);
			return;
		}
	}
	member->share = 0;
}

static void add_whole(struct portfolio *portfolio, const struct search_method *method,
                      int64_t share)
{
	struct member *const member = &portfolio->members[portfolio->count++];

	*member = (struct member){method, share, .space = portfolio->whole};
	member->work = setup_work(member);
}

static void add_series(struct portfolio *portfolio, struct member series)
{
	const uint64_t seed = portfolio->tuning.seed;
	const int64_t skipped =
		seed && series.growth.rows
			? pool_hash((const uint64_t[]){seed, (uint64_t)portfolio->count}, 2) % SKIPPED_SIZES
			: 0;
	struct member *const member = &portfolio->members[portfolio->count++];

	*member = series;
	member->size.rows += skipped * series.growth.rows;
	member->size.columns += skipped * series.growth.columns;
	move_to_next_size(portfolio, member);
}

static void add_subspaces(struct portfolio *portfolio, const struct symmetry *symmetry,
                          int64_t strip_share)
{
	const struct space *const whole = &portfolio->whole;
	const int64_t share = symmetry == whole->symmetry ? PLAIN_SERIES_SHARE : SYMMETRIC_SERIES_SHARE;
	const struct space start = symmetric_space(whole, symmetry);
	const bool has_strips = suits_rows(&start);
	const struct size oblong = has_strips ? (struct size){1, 3} : (struct size){3, 1};
	const int64_t step = symmetry->maps ? 2 : 1;

	add_series(portfolio, (struct member){&depth_first_method, share, .growth = {1, 1}, start});
	if (!needs_square(symmetry))
		add_series(portfolio, (struct member){&depth_first_method, share, .growth = oblong, start});
	for (int64_t columns = 2 * step; has_strips && columns < 3 * step; columns++)
		if (allows_columns(whole, &start, columns))
			add_series(
				portfolio,
				(struct member){
					&rows_method, strip_share, {STRIP_ROWS, columns}, {0, step}, .space = start});
}

static void add_members(struct portfolio *portfolio)
{
	const struct space *const whole = &portfolio->whole;
	const struct shares shares = choose_shares(whole);

	add_whole(portfolio, &learning_method, shares.learning);
	/* With a limit, a solver is built first, so that one that needs too many clauses is refused. */
	if (whole->max_population >= 0)
		portfolio->members[0].work = 0;
	add_whole(portfolio, &depth_first_method, shares.depth_first);
	if (suits_rows(whole))
		add_whole(portfolio, &rows_method, shares.rows);
	for (const struct symmetry *symmetry = symmetries; symmetry->name; symmetry++)
		if (allows_symmetry(whole, symmetry))
			add_subspaces(portfolio, symmetry, shares.strips);
}

/* The one that has had the least work for its share. */
static struct member *next_member(struct portfolio *portfolio)
{
	struct member *next = portfolio->members;

	for (struct member *member = next; member < portfolio->members + portfolio->count; member++)
		if (member->share && member->work / member->share < next->work / next->share)
			next = member;
	return next;
}

static enum answer run_slice(struct portfolio *portfolio, struct member *member,
                             struct effort *effort)
{
	const int64_t before = effort->done.units;

	if (!member->search)
		member->search = member->method->start(&member->space, &portfolio->tuning, effort->error);
	if (!member->search)
		return ANSWER_UNDECIDED;
	const enum answer answer = member->method->run(member->search, SLICE_WORK, &effort->done);

	effort_report(effort, answer);
	if (answer == ANSWER_SOLUTION)
		effort->done.units += SOLUTION_WORK;
	member->work += effort->done.units - before;
	return answer;
}

static bool take_solution(const struct member *member, struct world *pattern,
                          struct results *results)
{
	world_reset(pattern, EDGE_NONE, 0, 0, results->error);
	member->method->pattern(member->search, pattern, results->error);
	world_sort(pattern);
	return !failed(results->error) && results_add(results, pattern);
}

enum unlimited_side run_portfolio(struct space space, uint64_t seed, struct effort *effort,
                                  struct results *results)
{
	static struct table table;
	struct portfolio portfolio = {space,
	                              .tuning = {&table, seed, RESTART_INTERVAL, CACHE_BYTES, 0}};
	struct world pattern = {.rule = space.rule};
	enum unlimited_side unlimited = NEITHER_SIDE;

	if (!may_have_objects(&space))
		return NEITHER_SIDE;
	face_upward(&portfolio.whole);
	table_make(&table, &space.rule);
	add_members(&portfolio);
	while (results->written < results->wanted && !failed(effort->error)) {
		struct member *const member = next_member(&portfolio);
		const enum answer answer = run_slice(&portfolio, member, effort);

		if (answer == ANSWER_NONE && !member->growth.columns) {
			if (member->method->holds_for_any_length &&
			    member->method->holds_for_any_length(member->search))
				unlimited =
					portfolio.whole.flips & FLIP_DIAGONAL ? UNLIMITED_COLUMNS : UNLIMITED_ROWS;
			break;
		}
		if (answer == ANSWER_NONE)
			move_to_next_size(&portfolio, member);
		if (answer == ANSWER_SOLUTION && take_solution(member, &pattern, results))
			effort_note_headway(effort);
	}
	for (int i = 0; i < portfolio.count; i++)
		stop_search(&portfolio.members[i]);
	world_free(&pattern);
	return unlimited;
}
