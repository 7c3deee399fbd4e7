/*
 * A first guess at the ancestor of a large frame.
 *
 * Cells far apart have little to do with each other, but the solver does not know that. On a large
 * frame it keeps undoing parts that were right, to mend one that is wrong. So here the region is
 * cut into squares, the patches, and these are solved in reading order. Each is a small problem for
 * a solver of its own, in which only the cells in a window around the patch may change:
 *
 *     d d d d d d d d d d
 *     d d d +-------+ d d       d  done: its constraints hold, and must go on holding
 *     d d d | d d d | d d       P  the patch, whose constraints must hold now too
 *     d d d | d P a | . .       a  ahead: its constraints are met as well, to avoid a dead end
 *     . . . | a a a | . .       .  not yet looked at
 *     . . . +-------+ . .
 *
 * If that has no solution, or is slow to find one, the window is widened. The guess only tells the
 * solver of the whole problem what to try first. So it may be wrong, and the search is still
 * complete.
 */
#include "unstep.h"

#include <stdlib.h>

enum {
	PATCH_SIDE = 8,

	/* How far the window reaches beyond the patch: at first, more with each try, and at most. */
	FIRST_REACH = 4,
	REACH_STEP = 2,
	MOST_REACH = 32,

	FIRST_WORK = 1000000, /* for the first try; it doubles with each */

	/*
	 * The most work for one patch, for each unknown of the whole problem. More would spare the main
	 * solver some hard spots, but is wasted if there is no ancestor.
	 */
	WORK_PER_UNKNOWN = 2000,
};

struct patcher {
	const struct problem *problem;
	struct solver_options options;
	struct effort *effort;
	struct box patches; /* counted in patches, from 0,0 */
	int64_t current;    /* the number of the patch in hand, in reading order */
	bool *guess;        /* for each of the problem's variables */
	uint32_t *numbers;  /* and its number in the window's solver, or 0 if it lies outside */
};

/* The cells of the patch in hand. */
static struct box patch_box(const struct patcher *patcher)
{
	const struct box all = patcher->problem->constrained;
	const struct point patch = box_cell(patcher->patches, patcher->current);

	return box_overlap(all,
	                   (struct box){all.top + patch.row * PATCH_SIDE,
	                                all.left + patch.column * PATCH_SIDE, PATCH_SIDE, PATCH_SIDE});
}

/* Whether a cell lies in the patch in hand, or an earlier one. */
static bool is_due(const struct patcher *patcher, struct point cell)
{
	const struct box all = patcher->problem->constrained;

	cell = point_wrapped(shift_between(box_corner(all), cell), box_size(all));
	return cell.row / PATCH_SIDE * patcher->patches.columns + cell.column / PATCH_SIDE <=
	       patcher->current;
}

static bool guess_fits(const struct patcher *patcher, struct box box)
{
	for (int64_t i = 0; i < patcher->problem->layers * area_of(box); i++) {
		const struct constraint constraint =
			problem_constraint(patcher->problem, i / area_of(box), box_cell(box, i % area_of(box)));
		unsigned state = 0;

		for (int place = 0; place < PLACES; place++)
			state += state_term(place, patcher->guess[constraint.variables[place]]);
		if (patcher->options.table->verdicts[state] == IMPOSSIBLE)
			return false;
	}
	return true;
}

/* The part of a box that lies in `bounds`. On a torus, one that does not overlap itself. */
static struct box clipped(const struct problem *problem, struct box box, struct box bounds)
{
	if (!problem->wraps)
		return box_overlap(box, bounds);
	return (struct box){box.top, box.left, lesser(box.rows, bounds.rows),
	                    lesser(box.columns, bounds.columns)};
}

/* The problem's variable that has this index in the window, counting through all layers. */
static uint32_t window_variable(const struct problem *problem, struct box window, int64_t index)
{
	return problem_variable(problem, index / area_of(window),
	                        box_cell(window, index % area_of(window)));
}

static void add_constraint(const struct patcher *patcher, struct solver *solver, int64_t layer,
                           struct point cell)
{
	struct constraint constraint = problem_constraint(patcher->problem, layer, cell);
	bool reaches_outside = false;

	for (uint32_t *variable = constraint.variables; variable < constraint.variables + PLACES;
	     variable++) {
		if (patcher->numbers[*variable]) {
			*variable = patcher->numbers[*variable];
		} else {
			reaches_outside |= *variable >= FIRST_VARIABLE;
			*variable = patcher->guess[*variable] ? KNOWN_LIVE : KNOWN_DEAD;
		}
	}
	if (!reaches_outside || is_due(patcher, cell))
		solver_constrain(solver, &constraint);
}

/* Changes the guess in the window, if that has a solution and this much work finds it. */
static bool solve_window(struct patcher *patcher, int64_t reach, int64_t work)
{
	const struct problem *const problem = patcher->problem;
	const struct box wanted = box_grown(patch_box(patcher), reach);
	const struct box window = clipped(problem, wanted, problem_region(problem));
	const struct box touched = clipped(problem, box_grown(window, 1), problem->constrained);
	const uint32_t unknowns = (uint32_t)(problem->layers * area_of(window));
	struct solver_options options = patcher->options;

	options.variables = FIRST_VARIABLE + unknowns;
	options.constraints = (uint32_t)(problem->layers * area_of(touched));
	struct solver *const solver = solver_new(options);

	if (!solver)
		return fail_memory(patcher->effort->error);
	for (uint32_t i = 0; i < unknowns; i++)
		patcher->numbers[window_variable(problem, window, i)] = FIRST_VARIABLE + i;
	for (int64_t i = 0; i < options.constraints; i++)
		add_constraint(patcher, solver, i / area_of(touched),
		               box_cell(touched, i % area_of(touched)));
	const bool solved = effort_solve(patcher->effort, solver, work) == ANSWER_SOLUTION;

	for (uint32_t i = 0; i < unknowns; i++) {
		const uint32_t variable = window_variable(problem, window, i);

		patcher->numbers[variable] = 0;
		if (solved)
			patcher->guess[variable] = solver_value(solver, FIRST_VARIABLE + i);
	}
	solver_free(solver);
	return solved;
}

/* False if it gives up. */
static bool solve_patch(struct patcher *patcher)
{
	struct effort *const effort = patcher->effort;
	const int64_t limit =
		effort->done.units + (int64_t)patcher->problem->variables * WORK_PER_UNKNOWN;
	int64_t work = FIRST_WORK;

	if (guess_fits(patcher, patch_box(patcher))) /* as it does in empty space */
		return true;
	for (int64_t reach = FIRST_REACH; reach <= MOST_REACH; reach += REACH_STEP, work *= 2) {
		if (solve_window(patcher, reach, lesser(work, limit - effort->done.units)))
			return true;
		if (effort->done.units >= limit || failed(effort->error))
			break;
	}
	return false;
}

bool *guess_by_patches(const struct problem *problem, struct solver_options options,
                       struct effort *effort)
{
	const struct box all = problem->constrained;
	struct patcher patcher = {
		.problem = problem,
		.options = options,
		.effort = effort,
		.patches = {0, 0, (all.rows - 1) / PATCH_SIDE + 1, (all.columns - 1) / PATCH_SIDE + 1},
		.guess = calloc(problem->variables, sizeof *patcher.guess),
		.numbers = calloc(problem->variables, sizeof *patcher.numbers),
	};

	if (patcher.guess && patcher.numbers) {
		patcher.guess[KNOWN_LIVE] = true;
		while (patcher.current < area_of(patcher.patches) && solve_patch(&patcher)) {
			patcher.current++;
			effort_note_headway(effort);
		}
	} else {
		fail_memory(effort->error);
	}
	free(patcher.numbers);
	if (!failed(effort->error))
		return patcher.guess;
	free(patcher.guess);
	return NULL;
}
