#include "unstep.h"

#include "world/walk.h"

#include <assert.h>

static bool check_region(struct size size, int64_t generations, bool on_plane, struct error *error)
{
	if (!check_unknowns(size, 1, error))
		return advise(error, on_plane ? "a smaller pattern or --margin" : "a smaller world");
	return check_unknowns(size, generations, error) ||
	       advise(error, on_plane ? "a lower -n or --margin" : "a lower -n");
}

bool ancestry_set(struct ancestry *ancestry, const struct world *frame, int64_t generations,
                  int64_t margin, struct error *error)
{
	const bool on_plane = frame->edge == EDGE_NONE;
	const struct box extent = world_extent(frame), one_cell = {0, 0, 1, 1};
	const struct box region =
		box_grown(extent.rows ? extent : one_cell, on_plane ? lesser(margin, MOST_UNKNOWNS) : 0);
	struct problem *const problem = &ancestry->problem;

	if (!check_region(box_size(region), generations, on_plane, error))
		return false;
	ancestry->corner = box_corner(region);
	problem->layers = generations;
	problem->size = box_size(region);
	problem->wraps = frame->edge == EDGE_WRAP;
	problem->constrained = box_grown(problem_region(problem), on_plane ? 1 : 0);
	problem->variables = (uint32_t)(FIRST_VARIABLE + generations * area_of(region));
	if (!grid_reset(&problem->goal, region.rows, region.columns))
		return fail_memory(error);
	for (struct walk walk = walk_start(frame, EVERYWHERE, error); walk_next(&walk);)
		grid_add(&problem->goal, walk.span.row - region.top, walk.span.column - region.left,
		         walk.span.bits);
	return !failed(error);
}

void ancestry_open_rim(struct ancestry *ancestry)
{
	struct problem *const problem = &ancestry->problem;

	assert(problem->layers == 1 && !problem->wraps);
	problem->constrained = box_grown(problem_region(problem), -1);
}

struct solver *ancestry_solver(const struct ancestry *ancestry, struct solver_options options,
                               int64_t max_population, struct error *error)
{
	const struct problem *const problem = &ancestry->problem;
	struct formula formula = {.variables = problem->variables};
	struct solver *solver = NULL;

	options.solution_variables = (uint32_t)area_of(problem_region(problem));
	if (limit_population(problem, max_population, &formula, error))
		solver = problem_solver(problem, &formula, options, error);
	formula_free(&formula);
	return solver;
}
