#include "problem.h"

#include "cells/symmetry.h"

#include <stdlib.h>

bool check_unknowns(struct size size, int64_t layers, struct error *error)
{
	return size.rows <= MOST_UNKNOWNS / size.columns / layers ||
	       fail(
			   error, 0,
			   "the search is over the limit of 10^6 cells to decide, in all generations together");
}

bool is_symmetric_copy(const struct problem *problem, struct point cell)
{
	return point_before(first_image(problem->symmetry_maps, problem->size, cell), cell);
}

/* The unknown cells count from 0, layer by layer and in reading order. */
static uint32_t nth_variable(const struct problem *problem, int64_t n)
{
	return problem->numbering ? problem->numbering[n] : (uint32_t)(FIRST_VARIABLE + n);
}

uint32_t problem_variable(const struct problem *problem, int64_t layer, struct point cell)
{
	const struct box region = problem_region(problem);

	if (layer == problem->layers && problem->repeats) {
		layer = 0;
		cell = point_moved_back(cell, problem->shift);
	}
	if (!box_holds(region, box_at(cell, (struct size){1, 1}))) {
		if (!problem->wraps)
			return KNOWN_DEAD;
		cell = point_wrapped(cell, problem->size);
	}
	if (layer == problem->layers)
		return grid_get(&problem->goal, cell.row, cell.column) ? KNOWN_LIVE : KNOWN_DEAD;
	return nth_variable(problem, layer * area_of(region) + cell.row * region.columns + cell.column);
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

static void add_clauses(struct solver *solver, const struct formula *formula)
{
	for (size_t first = 0, end = 0; end < formula->count; end++) {
		if (formula->literals[end] == END_OF_CLAUSE) {
			solver_require(solver, formula->literals + first, end - first);
			first = end + 1;
		}
	}
}

static void add_constraints(struct solver *solver, const struct problem *problem)
{
	for (int64_t layer = 0; layer < problem->layers; layer++) {
		for (int64_t i = 0; i < area_of(problem->constrained); i++) {
			const struct point cell = box_cell(problem->constrained, i);

			if (is_symmetric_copy(problem, cell))
				continue;
			const struct constraint constraint = problem_constraint(problem, layer, cell);

			solver_constrain(solver, &constraint);
		}
	}
}

struct solver *problem_solver(const struct problem *problem, const struct formula *formula,
                              struct solver_options options, struct error *error)
{
	options.variables = formula->variables;
	options.constraints = (uint32_t)(problem->layers * area_of(problem->constrained));
	struct solver *const solver = formula->out_of_memory ? NULL : solver_new(options);

	if (!solver) {
		fail_memory(error);
		return NULL;
	}
	add_clauses(solver, formula);
	add_constraints(solver, problem);
	return solver;
}

bool problem_add_solution(const struct problem *problem, const struct solver *solver,
                          struct point corner, struct world *world, struct error *error)
{
	const struct box region = box_at(corner, problem->size);

	for (int64_t i = 0; i < area_of(region); i++) {
		const struct point cell = box_cell(region, i);

		if (solver_value(solver, nth_variable(problem, i)) &&
		    (!check_coordinates(cell.row, cell.column, 0, error) ||
		     !world_add(world, span_of_cell(cell), error)))
			return false;
	}
	return true;
}

void problem_free(struct problem *problem)
{
	grid_free(&problem->goal);
	free(problem->numbering);
}
