/*
 * Which solver runs when. The time of a search depends enormously on its box and its method, and we
 * cannot tell beforehand which will do best. So several searches take turns, and each gets a fixed
 * share of the counted work. That is known as a portfolio.
 *
 * Two of them search the whole space, one depth first and one by clause learning. When either has
 * no more solutions, all objects have been seen, and the search is complete. Depth first is usually
 * the quicker. But with a limit on the population learning is, since it can find out that some area
 * needs at least a certain number of live cells.
 *
 * In a generous box both would lose themselves among large patterns, although a box just large
 * enough, or a symmetry, would give an object at once. So the others search subspaces (space.h),
 * depth first. There is one for each symmetry and each of three shapes. It starts with a tiny box,
 * and moves to the next size whenever it has exhausted one:
 *
 *     square   1x1  2x2  3x3  4x4 ...
 *     tall     3x1  6x2  9x3 12x4 ...      each cut down to the whole box
 *     wide     1x3  2x6  3x9  4x12 ...
 *
 * A size takes many times as long as the one before, so the small ones add little. The subspaces
 * only make some objects appear sooner. They never change which ones are found in the end.
 */
#include "search.h"

#include "world/edit.h"

/* Shares of the work. A search that has no size left gives its share up. */
enum {
	BETTER_METHOD_SHARE = 12,
	OTHER_METHOD_SHARE = 3,
	PLAIN_SUBSPACE_SHARE = 2, /* for one that has no more symmetry than the whole */
	SYMMETRIC_SUBSPACE_SHARE = 1,
};

enum {
	/* A search runs for this long, about a millisecond, before the next is chosen. */
	SLICE_WORK = UNITS_PER_SECOND / 1000,

	/*
	 * What it costs to set a solver up, for each unknown cell. That is charged in advance, so the
	 * solver for a huge box is not even made if a subspace gives an answer soon.
	 */
	SETUP_WORK = 20,

	/* What it costs to split a solution. So a flood of useless ones cannot starve the others. */
	SOLUTION_WORK = 1000,

	/* Learning restarts more often than for ancestors, where the solutions are larger. */
	RESTART_INTERVAL = 500,

	/* A seed other than 0 has each series of subspaces skip fewer than this many sizes. */
	SKIPPED_SIZES = 8,

	SHAPES = 3,
	MOST_MEMBERS = 2 + SYMMETRY_COUNT * SHAPES,
};

static const struct size shapes[SHAPES] = {{1, 1}, {3, 1}, {1, 3}};

/* One of the searches that take turns. */
struct member {
	struct space space;
	struct search search;
	bool depth_first;
	int64_t share; /* 0 once it has finished */
	int64_t work;

	const struct size *shape; /* NULL if it searches the whole space */
	int64_t scale;            /* of its box: this many times the shape */
};

struct portfolio {
	struct space whole;
	struct member members[MOST_MEMBERS];
	int count;
};

static int64_t setup_work(const struct space *space)
{
	return SETUP_WORK * space->size.rows * space->size.columns * space->motion.period;
}

/* Cutting down to the whole box can make two subspaces the same, or a subspace the whole. */
static bool is_being_searched(const struct portfolio *portfolio, const struct space *subspace)
{
	for (int i = 0; i < portfolio->count; i++) {
		const struct space *const other = &portfolio->members[i].space;

		if (other->symmetry == subspace->symmetry && other->size.rows == subspace->size.rows &&
		    other->size.columns == subspace->size.columns)
			return true;
	}
	return false;
}

static void move_to_next_size(struct portfolio *portfolio, struct member *member)
{
	const struct space *const whole = &portfolio->whole;
	struct space subspace = member->space;

	search_free(&member->search);
	while (member->scale++ < greater(whole->size.rows, whole->size.columns)) {
		const struct size size = {member->scale * member->shape->rows,
		                          member->scale * member->shape->columns};

		if (fit_subspace(whole, size, &subspace) && !is_being_searched(portfolio, &subspace)) {
			member->space = subspace;
			member->work += setup_work(&subspace);
			return;
		}
	}
	member->share = 0;
}

static void add_whole(struct portfolio *portfolio, bool depth_first)
{
	const struct space *const whole = &portfolio->whole;
	const bool is_limited = whole->max_population >= 0;
	const bool is_better = is_limited ? !depth_first : depth_first;

	/*
	 * With a limit, one solver starts at no work. It is then built first, and a limit that needs
	 * too many clauses is refused at once.
	 */
	portfolio->members[portfolio->count++] =
		(struct member){*whole, .depth_first = depth_first,
	                    .share = is_better ? BETTER_METHOD_SHARE : OTHER_METHOD_SHARE,
	                    .work = is_limited && is_better ? 0 : setup_work(whole)};
}

static void add_subspaces(struct portfolio *portfolio, const struct symmetry *symmetry,
                          uint64_t seed)
{
	const bool is_plain = symmetry == portfolio->whole.symmetry;

	for (int i = 0; i < (needs_square(symmetry) ? 1 : SHAPES); i++) {
		const uint32_t random = pool_hash((const uint64_t[]){seed, (uint64_t)portfolio->count}, 2);
		struct member *const member = &portfolio->members[portfolio->count++];

		*member =
			(struct member){.space.symmetry = symmetry,
		                    .depth_first = true,
		                    .share = is_plain ? PLAIN_SUBSPACE_SHARE : SYMMETRIC_SUBSPACE_SHARE,
		                    .shape = &shapes[i],
		                    .scale = seed ? random % SKIPPED_SIZES : 0};
		move_to_next_size(portfolio, member);
	}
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

static enum answer run_slice(struct member *member, struct solver_options options,
                             struct effort *effort)
{
	const int64_t before = effort->done.units;

	options.depth_first = member->depth_first;
	if (!member->search.solver &&
	    !search_start(&member->search, &member->space, options, effort->error))
		return ANSWER_UNDECIDED;
	const enum answer answer = effort_solve(effort, member->search.solver, SLICE_WORK);

	if (answer == ANSWER_SOLUTION)
		effort->done.units += SOLUTION_WORK;
	member->work += effort->done.units - before;
	return answer;
}

void run_portfolio(struct space space, struct rule rule, uint64_t seed, struct effort *effort,
                   struct results *results)
{
	static struct table table;
	const struct solver_options options = {&table, .seed = seed,
	                                       .restart_interval = RESTART_INTERVAL};
	const unsigned undo_flips = face_upward(&space);
	struct portfolio portfolio = {.whole = space};
	struct world pattern = {.rule = rule};
	struct error *const error = effort->error;

	table_make(&table, &rule);
	add_whole(&portfolio, true);
	add_whole(&portfolio, false);
	for (const struct symmetry *symmetry = symmetries; symmetry->name; symmetry++)
		if (allows_symmetry(&space, symmetry))
			add_subspaces(&portfolio, symmetry, seed);

	while (results->written < results->wanted && !failed(error)) {
		struct member *const member = next_member(&portfolio);
		const enum answer answer = run_slice(member, options, effort);

		if (answer == ANSWER_NONE && !member->shape)
			break;
		if (answer == ANSWER_NONE)
			move_to_next_size(&portfolio, member);
		if (answer == ANSWER_SOLUTION && search_pattern(&member->search, &pattern, error) &&
		    world_flip(&pattern, undo_flips, error) && results_add(results, &pattern))
			effort_note_headway(effort);
	}
	for (int i = 0; i < portfolio.count; i++)
		search_free(&portfolio.members[i].search);
	world_free(&pattern);
}
