/* The two methods that use the SAT solver (solve/problem.h): depth first, and clause learning. */
#include "search.h"

#include <assert.h>
#include <stdlib.h>

struct cell_search {
	struct space space;
	struct problem problem;
	struct solver *solver;
};

/*
 * Depth-first search sets the variables in the order of their numbers, and its time grows steeply
 * with the width of the strip of cells between the set ones and the unset ones. So the numbers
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

	options.essential = problem->variables - FIRST_VARIABLE;
	if (limit_population(problem, space->max_population, &formula, error)) {
		add_conditions(space, problem, &formula);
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

static enum answer run_search(void *cell_search, int64_t units, struct work *done)
{
	return solver_search(((struct cell_search *)cell_search)->solver, units, done);
}

static void add_pattern(const void *cell_search, struct world *world, struct error *error)
{
	const struct cell_search *const search = cell_search;
	const struct box region = problem_region(&search->problem);

	for (int64_t i = 0; i < area_of(region); i++)
		if (solver_value(search->solver,
		                 problem_variable(&search->problem, 0, box_cell(region, i))))
			add_space_cell(&search->space, box_cell(region, i), world, error);
}

const struct search_method depth_first_method = {start_depth_first, run_search, add_pattern,
                                                 free_search, NULL};
const struct search_method learning_method = {start_learning, run_search, add_pattern, free_search,
                                              NULL};
