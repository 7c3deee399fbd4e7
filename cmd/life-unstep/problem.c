#include "problem.h"

#include "world/walk.h"

#include <assert.h>

static struct box whole_region(const struct problem *problem)
{
	return box_at((struct point){0, 0}, box_size(problem->region));
}

static bool check_unknowns(const struct problem *problem, bool on_plane, struct error *error)
{
	const struct box region = problem->region;
	const bool layer_fits = region.rows <= MOST_UNKNOWNS / region.columns;

	if (layer_fits && problem->layers <= MOST_UNKNOWNS / area_of(region))
		return true;
	fail(error, 0,
	     "the search is over the limit of 10^6 cells to decide, in all generations together");
	if (layer_fits)
		return advise(error, on_plane ? "a lower -n or --margin" : "a lower -n");
	return advise(error, on_plane ? "a smaller pattern or --margin" : "a smaller world");
}

bool problem_set(struct problem *problem, const struct world *frame, int64_t generations,
                 int64_t margin, struct error *error)
{
	const bool on_plane = frame->edge == EDGE_NONE;
	const struct box extent = world_extent(frame), one_cell = {0, 0, 1, 1};

	problem->layers = generations;
	problem->wraps = frame->edge == EDGE_WRAP;
	problem->region =
		box_grown(extent.rows ? extent : one_cell, on_plane ? lesser(margin, MOST_UNKNOWNS) : 0);
	problem->constrained = box_grown(whole_region(problem), on_plane ? 1 : 0);
	if (!check_unknowns(problem, on_plane, error))
		return false;
	if (!grid_reset(&problem->frame, problem->region.rows, problem->region.columns))
		return fail_memory(error);
	for (struct walk walk = walk_start(frame, EVERYWHERE, error); walk_next(&walk);)
		grid_add(&problem->frame, walk.span.row - problem->region.top,
		         walk.span.column - problem->region.left, walk.span.bits);
	return !failed(error);
}

void problem_open_rim(struct problem *problem)
{
	assert(problem->layers == 1 && !problem->wraps);
	problem->constrained = box_grown(whole_region(problem), -1);
}

/* The variables go layer by layer, each in reading order. */
uint32_t problem_variable(const struct problem *problem, int64_t layer, struct point cell)
{
	const struct box region = whole_region(problem);

	if (!box_holds(region, box_at(cell, (struct size){1, 1}))) {
		if (!problem->wraps)
			return KNOWN_DEAD;
		cell = point_wrapped(cell, box_size(region));
	}
	if (layer == problem->layers)
		return grid_get(&problem->frame, cell.row, cell.column) ? KNOWN_LIVE : KNOWN_DEAD;
	return (uint32_t)(FIRST_VARIABLE + layer * area_of(region) + cell.row * region.columns +
	                  cell.column);
}

struct constraint problem_constraint(const struct problem *problem, int64_t layer,
                                     struct point cell)
{
	struct constraint constraint;

	/* The lowest bit of a neighbourhood is its bottom right cell. */
	for (int place = 0; place < RESULT_PLACE; place++)
		constraint.variables[place] = problem_variable(
			problem, layer, point_moved(cell, (struct point){1 - place / 3, 1 - place % 3}));
	constraint.variables[RESULT_PLACE] = problem_variable(problem, layer + 1, cell);
	return constraint;
}

uint32_t problem_variables(const struct problem *problem)
{
	return (uint32_t)(FIRST_VARIABLE + problem->layers * area_of(problem->region));
}

struct solver *problem_solver(const struct problem *problem, struct solver_options options,
                              int64_t max_population, struct error *error)
{
	const struct box box = problem->constrained;
	const bool limited = max_population >= 0 && max_population < area_of(problem->region);

	options.variables = problem_variables(problem);
	options.essential = (uint32_t)area_of(problem->region);
	options.constraints = (uint32_t)(problem->layers * area_of(box));
	if (limited && !limit_population(problem, max_population, NULL, &options.variables, error))
		return NULL;
	struct solver *const solver = solver_new(options);

	if (!solver) {
		fail_memory(error);
		return NULL;
	}
	if (limited)
		limit_population(problem, max_population, solver, &(uint32_t){problem_variables(problem)},
		                 error);
	for (int64_t layer = 0; layer < problem->layers; layer++) {
		for (int64_t i = 0; i < area_of(box); i++) {
			const struct constraint constraint =
				problem_constraint(problem, layer, box_cell(box, i));

			solver_constrain(solver, &constraint);
		}
	}
	return solver;
}

bool problem_add_ancestor(const struct problem *problem, const struct solver *solver,
                          struct world *world, struct error *error)
{
	for (int64_t i = 0; i < area_of(problem->region); i++) {
		const struct point cell = box_cell(problem->region, i);

		if (solver_value(solver, (uint32_t)(FIRST_VARIABLE + i)) &&
		    (!check_coordinates(cell.row, cell.column, 0, error) ||
		     !world_add(world, span_of_cell(cell), error)))
			return false;
	}
	return true;
}

void problem_free(struct problem *problem)
{
	grid_free(&problem->frame);
}
