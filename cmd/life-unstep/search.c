/* Searches for a frame's ancestors, and says what a failure proves. */
#include "unstep.h"

#include "tool/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
	/* In a region of more cells than this, to guess by patches first is quicker. */
	LARGE_AREA = 1200,

	/* The proof of a Garden of Eden gets this much work, or as much as the search took. */
	EDEN_WORK = 4 * UNITS_PER_SECOND,

	/*
	 * In that proof a parent must give the frame's box, and a dead border of 4 cells around it. One
	 * more ring of cells holds that border's neighbours.
	 */
	EDEN_MARGIN = 4 + 1,
};

/* The search for one frame's ancestors. */
struct ancestor_search {
	struct searcher *searcher;
	const struct settings *settings;
	const struct world *frame;
	struct error *error;
	struct ancestry ancestry;
	struct search_report report;
	struct effort effort;
	bool *guess; /* a value for each variable, which a solver tries first */
};

static struct solver_options solver_options(const struct ancestor_search *search)
{
	return (struct solver_options){&search->searcher->table, .seed = search->settings->seed};
}

/* A solver for the ancestors, which tries the guess first. */
static struct solver *new_solver(struct ancestor_search *search, int64_t max_population)
{
	struct solver *const solver =
		ancestry_solver(&search->ancestry, solver_options(search), max_population, search->error);

	for (uint32_t variable = FIRST_VARIABLE;
	     solver && variable < search->ancestry.problem.variables; variable++)
		solver_prefer(solver, variable, search->guess[variable]);
	return solver;
}

/*
 * A value for each variable, which the caller frees; NULL if the error is set. Patches take no heed
 * of the population, and would lead a search for a small one astray. Without them all is dead.
 */
static bool *make_first_guess(struct ancestor_search *search)
{
	const struct problem *const problem = &search->ancestry.problem;

	if (area_of(problem_region(problem)) > LARGE_AREA && search->settings->max_population < 0)
		return guess_by_patches(problem, solver_options(search), &search->effort);
	bool *const guess = calloc(problem->variables, sizeof *guess);

	if (!guess)
		fail_memory(search->error);
	return guess;
}

static bool find_next(struct ancestor_search *search, struct solver *solver)
{
	const bool found =
		solver && effort_solve(&search->effort, solver, INT64_MAX) == ANSWER_SOLUTION;

	if (found)
		effort_note_headway(&search->effort);
	return found;
}

/* Keeps the solution as the guess, and returns its ancestor's population. */
static int64_t keep_solution(const struct problem *problem, const struct solver *solver,
                             bool *guess)
{
	int64_t population = 0;

	for (uint32_t variable = FIRST_VARIABLE; variable < problem->variables; variable++)
		guess[variable] = solver_value(solver, variable);
	for (int64_t i = 0; i < area_of(problem_region(problem)); i++)
		population += guess[FIRST_VARIABLE + i];
	return population;
}

/* For --smallest. It leaves the ancestor as the guess, from which the next search starts. */
static int64_t find_population(void *context, int64_t most)
{
	struct ancestor_search *const search = context;
	struct solver *const solver = new_solver(search, most);
	const int64_t population = find_next(search, solver)
	                               ? keep_solution(&search->ancestry.problem, solver, search->guess)
	                               : -1;

	solver_free(solver);
	return population;
}

/* A solver for the ancestors to write. NULL if the error is set, or if --smallest found none. */
static struct solver *solver_for_results(struct ancestor_search *search)
{
	if (!search->settings->smallest)
		return new_solver(search, search->settings->max_population);
	const int64_t least =
		find_least_population(search->settings->max_population, find_population, search);

	return least < 0 || failed(search->error) ? NULL : new_solver(search, least);
}

/* Returns how many it wrote. */
static int64_t write_ancestors(struct ancestor_search *search, struct ancestor *ancestor)
{
	const struct settings *const settings = search->settings;
	struct error *const error = search->error;
	int64_t count = 0;

	search->guess = make_first_guess(search);
	struct solver *const solver = search->guess ? solver_for_results(search) : NULL;

	while (count < settings->count && !failed(error) && find_next(search, solver)) {
		if (ancestor_start(ancestor, search->frame, settings->generations, error) &&
		    problem_add_solution(&search->ancestry.problem, solver, search->ancestry.corner,
		                         &ancestor->world, error) &&
		    ancestor_write(ancestor, search->frame, settings->generations, error))
			count++;
		else if (!failed(error))
			fail(error, 0,
			     "the search gave a frame that is no ancestor, which is a bug in life-unstep");
	}
	solver_free(solver);
	free(search->guess);
	return count;
}

/* After a search has found nothing: whether the frame can be proved to have no parent at all. */
static bool is_garden_of_eden(struct ancestor_search *search)
{
	const struct settings *const settings = search->settings;
	const bool on_plane = search->frame->edge == EDGE_NONE;
	const struct box region = box_grown(world_extent(search->frame), on_plane ? EDEN_MARGIN : 0);
	const int64_t work = greater(EDEN_WORK, search->effort.done.units);
	struct ancestry parents = {0};
	struct solver *solver = NULL;

	if (!on_plane && settings->generations == 1 && settings->max_population < 0)
		return true; /* that was the very search */
	if (!check_unknowns(box_size(region), 1, &(struct error){0}))
		return false; /* too large to try, which is no error */
	if (ancestry_set(&parents, search->frame, 1, EDEN_MARGIN, search->error)) {
		if (on_plane)
			ancestry_open_rim(&parents);
		solver = ancestry_solver(&parents, solver_options(search), -1, search->error);
	}
	const bool proved = solver && effort_solve(&search->effort, solver, work) == ANSWER_NONE;

	solver_free(solver);
	problem_free(&parents.problem);
	return proved;
}

/* Says what the search has ruled out, and what would let it try more. */
static void describe_limits(const struct ancestor_search *search, struct error *verdict)
{
	const struct settings *const settings = search->settings;
	const bool on_plane = search->frame->edge == EDGE_NONE, limited = settings->max_population >= 0;
	char what[64] = "parent", cells[64] = "", where[64] = "in this world";

	if (settings->generations > 1)
		snprintf(what, sizeof what, "ancestor %" PRId64 " generations back", settings->generations);
	if (limited)
		snprintf(cells, sizeof cells, " with a population of at most %" PRId64,
		         settings->max_population);
	if (on_plane)
		snprintf(where, sizeof where, "within a margin of %" PRId64, settings->margin);
	fail(verdict, 0, "no %s%s %s", what, cells, where);
	if (on_plane || limited)
		advise(verdict, "a larger %s%s%s", on_plane ? "--margin" : "",
		       on_plane && limited ? " or " : "", limited ? "--max-population" : "");
	else
		advise(verdict, "a lower -n, or a larger world from life-parse --size");
}

static void start_report(struct ancestor_search *search)
{
	const struct settings *const settings = search->settings;
	struct search_report *const report = &search->report;

	*report = search_report_start(settings->progress);
	snprintf(report->advice, sizeof report->advice, "%s%s%s%sa smaller pattern, or another --seed",
	         settings->generations > 1 ? "a lower -n, " : "",
	         settings->smallest ? "without --smallest, " : "",
	         search->frame->edge == EDGE_NONE && !settings->smallest ? "a wider --margin, " : "",
	         settings->max_population >= 0 ? "a higher --max-population, " : "");
	search->effort = (struct effort){search->error, search_report_update, .context = report};
}

bool unstep_by_search(struct searcher *searcher, struct ancestor *ancestor,
                      const struct world *frame, struct error *verdict, struct error *error)
{
	const struct settings *const settings = searcher->settings;
	struct ancestor_search search = {searcher, settings, frame, .error = error};

	if (!ancestry_set(&search.ancestry, frame, settings->generations, settings->margin, error)) {
		problem_free(&search.ancestry.problem);
		return false;
	}
	start_report(&search);
	if (!searcher->has_table || !rule_equal(searcher->rule, frame->rule))
		table_make(&searcher->table, &frame->rule);
	searcher->rule = frame->rule;
	searcher->has_table = true;

	const bool found = write_ancestors(&search, ancestor) > 0;

	if (!found && !failed(error) && is_garden_of_eden(&search))
		fail(verdict, 0, "a Garden of Eden: no frame%s leads to it",
		     frame->edge == EDGE_NONE ? "" : " of this world");
	else if (!found)
		describe_limits(&search, verdict);
	search_report_finish(&search.report);
	problem_free(&search.ancestry.problem);
	return found && !failed(error);
}
