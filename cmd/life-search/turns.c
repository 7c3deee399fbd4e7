/*
 * Which solver runs when. The time of a search depends enormously on its box and its method, and we
 * cannot tell beforehand which will do best. So several searches take turns, and each gets a fixed
 * share of the counted work. That is known as a portfolio.
 *
 * Two of them search the whole space, one depth first and one by clause learning. When either has
 * no more solutions, all objects have been seen, and the search is complete. Depth first is usually
 * the quicker. But with a limit on the population learning is, since it can find out that some area
 * needs so many cells.
 *
 * In a generous box both would lose themselves among large patterns, although a box just large
 * enough, or a symmetry, would give an object at once. So the others search parts of the space,
 * depth first. There is one for each symmetry and each of three shapes. It starts with a tiny box,
 * and moves to the next size whenever it has exhausted one:
 *
 *     square   1x1  2x2  3x3  4x4 ...
 *     tall     3x1  6x2  9x3 12x4 ...      each cut down to the whole box
 *     wide     1x3  2x6  3x9  4x12 ...
 *
 * A size takes many times as long as the one before, so the small ones add little. The parts only
 * bring objects forward. They never change which ones are found in the end.
 */
#include "search.h"

#include "world/edit.h"

/* Shares of the work. A search that has no size left gives its share up. */
enum {
	BETTER_METHOD_SHARE = 12,
	OTHER_METHOD_SHARE = 3,
	PLAIN_PART_SHARE = 2, /* for one that has no more symmetry than the whole */
	SYMMETRIC_PART_SHARE = 1,
};

enum {
	TURN_WORK = UNITS_PER_SECOND / 1000,

	/*
	 * What it costs to set a solver up, for each unknown cell. That is charged in advance, so the
	 * solver for a huge box is not even made if a part gives an answer soon.
	 */
	SETUP_WORK = 20,

	/* What it costs to split a solution. So a flood of useless ones cannot starve the others. */
	SOLUTION_WORK = 1000,

	/* Learning restarts more often than for ancestors, where the solutions are larger. */
	RESTART_INTERVAL = 500,

	/* A seed other than 0 has each series of parts skip fewer than this many sizes. */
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
	int64_t scale;            /* of its box: so many times the shape */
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

/* Cutting down to the whole box can make two parts the same, or a part the whole. */
static bool is_being_searched(const struct portfolio *portfolio, const struct space *part)
{
	for (int i = 0; i < portfolio->count; i++) {
		const struct space *const other = &portfolio->members[i].space;

		if (other->symmetry == part->symmetry && other->size.rows == part->size.rows &&
		    other->size.columns == part->size.columns)
			return true;
	}
	return false;
}

static void move_to_next_size(struct portfolio *portfolio, struct member *member)
{
	const struct space *const whole = &portfolio->whole;
	struct space part = member->space;

	search_free(&member->search);
	while (member->scale++ < greater(whole->size.rows, whole->size.columns)) {
		const struct size size = {member->scale * member->shape->rows,
		                          member->scale * member->shape->columns};

		if (fit_part(whole, size, &part) && !is_being_searched(portfolio, &part)) {
			member->space = part;
			member->work += setup_work(&part);
			return;
		}
	}
	member->share = 0;
}

static void add_whole(struct portfolio *portfolio, bool depth_first)
{
	const struct space *const whole = &portfolio->whole;
	const bool is_limited = whole->max_population >= 0, is_better = depth_first != is_limited;

	/* A limit that is too large to count must be refused at once, so that setup is not put off. */
	portfolio->members[portfolio->count++] =
		(struct member){*whole, .depth_first = depth_first,
	                    .share = is_better ? BETTER_METHOD_SHARE : OTHER_METHOD_SHARE,
	                    .work = is_limited && is_better ? 0 : setup_work(whole)};
}

static void add_parts(struct portfolio *portfolio, const struct symmetry *symmetry, uint64_t seed)
{
	const bool is_plain = symmetry == portfolio->whole.symmetry;

	for (int i = 0; i < (needs_square(symmetry) ? 1 : SHAPES); i++) {
		const uint32_t random = pool_hash((const uint64_t[]){seed, (uint64_t)portfolio->count}, 2);
		struct member *const member = &portfolio->members[portfolio->count++];

		*member = (struct member){.space.symmetry = symmetry,
		                          .depth_first = true,
		                          .share = is_plain ? PLAIN_PART_SHARE : SYMMETRIC_PART_SHARE,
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

static enum answer take_turn(struct member *member, struct solver_options options,
                             struct effort *effort)
{
	const int64_t before = effort->done.units;

	options.depth_first = member->depth_first;
	if (!member->search.solver &&
	    !search_start(&member->search, &member->space, options, effort->error))
		return ANSWER_UNDECIDED;
	const enum answer answer = effort_solve(effort, member->search.solver, TURN_WORK);

	if (answer == ANSWER_SOLUTION)
		effort->done.units += SOLUTION_WORK;
	member->work += effort->done.units - before;
	return answer;
}

void take_turns(struct space space, struct rule rule, uint64_t seed, struct effort *effort,
                struct results *results)
{
	static struct table table;
	const struct solver_options options = {&table, .seed = seed,
	                                       .restart_interval = RESTART_INTERVAL};
	const unsigned turn_back = face_upward(&space);
	struct portfolio portfolio = {.whole = space};
	struct world pattern = {.rule = rule};
	struct error *const error = effort->error;

	table_make(&table, &rule);
	add_whole(&portfolio, true);
	add_whole(&portfolio, false);
	for (const struct symmetry *symmetry = symmetries; symmetry->name; symmetry++)
		if (has_parts(&space, symmetry))
			add_parts(&portfolio, symmetry, seed);

	while (results->written < results->wanted && !failed(error)) {
		struct member *const member = next_member(&portfolio);
		const enum answer answer = take_turn(member, options, effort);

		if (answer == ANSWER_NONE && !member->shape)
			break;
		if (answer == ANSWER_NONE)
			move_to_next_size(&portfolio, member);
		if (answer == ANSWER_SOLUTION && search_pattern(&member->search, &pattern, error) &&
		    world_flip(&pattern, turn_back, error) && results_add(results, &pattern))
			effort_note_headway(effort);
	}
	for (int i = 0; i < portfolio.count; i++)
		search_free(&portfolio.members[i].search);
	world_free(&pattern);
}
