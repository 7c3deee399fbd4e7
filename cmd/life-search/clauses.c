/* The two methods that use the SAT solver (solve/problem.h): depth first, and clause learning. */
#include "search.h"

#include <assert.h>
#include <stdlib.h>

enum { CELLS_PER_UNIT = 4 }; /* of work, to count them in a solution */

struct cell_search {
	struct space space;
	struct problem problem;
	struct solver *solver;
	int64_t first_layer; /* of the solution just found */
};

/*
 * Depth-first search sets the variables in the order of their numbers, and its time grows steeply
 * with the width of the frontier between the set cells and the unset ones. So the numbers
 * sweep through the box line by line, the long way.
 *
 * A ship is far quicker to find from its front, the top, than from the back or the side. So its box
 * is swept from the side only if it is over one and a half times as wide as it is long. Oscillators
 * and diagonal ships (down == right) are alike from the top and from the left. A left-right mirror
 * leaves only half of the width unknown.
 */
static bool sweeps_sideways(const struct space *space)
{
	const struct size size = box_size(space->box);
	const int64_t width = size.columns / (space->symmetry->maps == 1 << FLIP_LEFT_RIGHT ? 2 : 1);
	const bool prefers_top = space->motion.down != space->motion.right;

	return prefers_top ? 2 * width > 3 * size.rows : width > size.rows;
}

/* The places in a line of 5 go in the order 2 3 1 4 0, which finds small objects sooner. */
static int64_t from_middle(int64_t n, int64_t length)
{
	return (length - 1) / 2 + (n % 2 ? (n + 1) / 2 : -n / 2);
}

/* Gives each cell the next numbers, unless one of its images has some. False if memory runs out. */
static bool number_cells(struct problem *problem, bool sideways)
{
	const struct size size = problem->size;
	const int64_t area = size.rows * size.columns, length = sideways ? size.rows : size.columns;

	assert(problem->layers * area > 0);
	uint32_t *const numbering = calloc((size_t)(problem->layers * area), sizeof *numbering);

	problem->numbering = numbering;
	problem->variables = FIRST_VARIABLE;
	for (int64_t i = 0; numbering && i < area; i++) {
		const int64_t line = i / length, place = from_middle(i % length, length);
		const struct point cell = {sideways ? place : line, sideways ? line : place};
		const struct point first = first_image(problem->symmetry_maps, size, cell);

		for (uint32_t *layer = numbering; layer < numbering + problem->layers * area;
		     layer += area) {
			uint32_t *const shared = &layer[first.row * size.columns + first.column];

			if (!*shared)
				*shared = problem->variables++;
			layer[cell.row * size.columns + cell.column] = *shared;
		}
	}
	return numbering;
}

static void free_search(void *cell_search)
{
	struct cell_search *const search = cell_search;

	solver_free(search->solver);
	problem_free(&search->problem);
	free(search);
}

static bool make_solver(struct cell_search *search, struct solver_options options,
                        struct error *error)
{
	const struct space *const space = &search->space;
	struct problem *const problem = &search->problem;
	const struct box region = box_at((struct point){0, 0}, box_size(space->box));
	const struct point shift = {space->motion.down, space->motion.right};

	/* The constraints cover the ring, and also the place where the first layer comes back. */
	*problem = (struct problem){
		.layers = space->motion.period,
		.size = box_size(region),
		.constrained = box_union(box_grown(region, 1), box_moved(region, shift)),
		.repeats = true,
		.shift = shift,
		.symmetry_maps = space->symmetry->maps,
	};
	if (!number_cells(problem, sweeps_sideways(space)))
		return fail_memory(error);
	struct formula formula = {.variables = problem->variables};

	options.solution_variables = problem->variables - FIRST_VARIABLE;
	/*
	 * Counting in clauses would slow depth first down far more than it prunes. choose_first_layer
	 * counts instead.
	 */
	const int64_t most = options.depth_first ? -1 : space->max_population;

	if (limit_population(problem, most, &formula, error)) {
		add_conditions(space, problem, most >= 0, &formula);
		search->solver = problem_solver(problem, &formula, options, error);
	}
	formula_free(&formula);
	return search->solver;
}

static void *start_search(const struct space *space, const struct tuning *tuning, bool depth_first,
                          struct error *error)
{
	const struct solver_options options = {tuning->table, .depth_first = depth_first,
	                                       .seed = tuning->seed,
	                                       .restart_interval = tuning->restart_interval};
	struct cell_search *const search = malloc(sizeof *search);

	if (!search) {
		fail_memory(error);
		return NULL;
	}
	*search = (struct cell_search){.space = *space};
	if (make_solver(search, options, error))
		return search;
	free_search(search);
	return NULL;
}

static void *start_depth_first(const struct space *space, const struct tuning *tuning,
                               struct error *error)
{
	return start_search(space, tuning, true, error);
}

static void *start_learning(const struct space *space, const struct tuning *tuning,
                            struct error *error)
{
	return start_search(space, tuning, false, error);
}

static bool lives_in(const struct cell_search *search, int64_t layer, struct point cell)
{
	return solver_value(search->solver, problem_variable(&search->problem, layer, cell));
}

/* Whether the solution meets the limit on the population. An oscillator may do so in any phase. */
static bool choose_first_layer(struct cell_search *search)
{
	const struct space *const space = &search->space;
	const struct box region = problem_region(&search->problem);
	const int64_t phases = motion_shifts(space->motion) || space->given ? 1 : space->motion.period;
	int64_t least = INT64_MAX;

	for (int64_t layer = 0; layer < phases && space->max_population >= 0; layer++) {
		int64_t population = 0;

		for (int64_t i = 0; i < area_of(region); i++)
			population += lives_in(search, layer, box_cell(region, i));
		if (population < least)
			search->first_layer = layer;
		least = lesser(least, population);
	}
	return space->max_population < 0 || least <= space->max_population;
}

static enum answer run_search(void *cell_search, int64_t units, struct work *done)
{
	struct cell_search *const search = cell_search;
	const enum answer answer = solver_search(search->solver, units, done);

	if (answer != ANSWER_SOLUTION)
		return answer;
	done->units += search->problem.variables / CELLS_PER_UNIT;
	return choose_first_layer(search) ? ANSWER_SOLUTION : ANSWER_UNDECIDED;
}

static void add_pattern(const void *cell_search, struct world *world, struct error *error)
{
	const struct cell_search *const search = cell_search;
	const struct box region = problem_region(&search->problem);

	for (int64_t i = 0; i < area_of(region); i++)
		if (lives_in(search, search->first_layer, box_cell(region, i)))
			add_space_cell(&search->space, box_cell(region, i), world, error);
}

const struct search_method depth_first_method = {start_depth_first, run_search, add_pattern,
                                                 free_search, NULL};
const struct search_method learning_method = {start_learning, run_search, add_pattern, free_search,
                                              NULL};
