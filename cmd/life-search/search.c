#include "search.h"

#include <assert.h>
#include <stdlib.h>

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
	const struct size size = space->size;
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

bool search_start(struct search *search, const struct space *space, struct solver_options options,
                  struct error *error)
{
	struct problem *const problem = &search->problem;
	const struct box region = box_at((struct point){0, 0}, space->size);
	const struct point shift = {space->motion.down, space->motion.right};

	/* The constraints cover the ring, and also the place where the first layer comes back. */
	*problem = (struct problem){
		.layers = space->motion.period,
		.size = space->size,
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

bool search_pattern(const struct search *search, struct world *world, struct error *error)
{
	return world_reset(world, EDGE_NONE, 0, 0, error) &&
	       problem_add_solution(&search->problem, search->solver, (struct point){0, 0}, world,
	                            error);
}

void search_free(struct search *search)
{
	solver_free(search->solver);
	problem_free(&search->problem);
	*search = (struct search){0};
}
