/* Searches for a frame's ancestors, and says what a failure proves. */
#include "unstep.h"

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
struct search {
	struct searcher *searcher;
	const struct settings *settings;
	const struct world *frame;
	struct error *error;
	struct effort effort;
};

static struct solver_options solver_options(const struct search *search)
{
	return (struct solver_options){&search->searcher->table, .seed = search->settings->seed};
}

static void make_first_guess(struct search *search, struct solver *solver)
{
	const struct problem *const problem = &search->searcher->problem;
	bool *const guess = guess_by_patches(problem, solver_options(search), &search->effort);

	for (uint32_t variable = FIRST_VARIABLE; guess && variable < problem_variables(problem);
	     variable++)
		solver_prefer(solver, variable, guess[variable]);
	free(guess);
}

/* Returns how many it wrote. */
static int64_t write_ancestors(struct search *search, struct ancestor *ancestor)
{
	const struct settings *const settings = search->settings;
	const struct problem *const problem = &search->searcher->problem;
	struct solver *const solver =
		problem_solver(problem, solver_options(search), settings->max_population, search->error);
	struct error *const error = search->error;
	int64_t count = 0;

	/* The guess takes no heed of the population, and would lead a search for a small one astray. */
	if (solver && area_of(problem->region) > LARGE_AREA && settings->max_population < 0)
		make_first_guess(search, solver);
	while (count < settings->count && !failed(error) &&
	       effort_solve(&search->effort, solver, INT64_MAX) == ANSWER_SOLUTION) {
		search->effort.done_at_ancestor = search->effort.done.units;
		if (ancestor_start(ancestor, search->frame, settings->generations, error) &&
		    problem_add_ancestor(problem, solver, &ancestor->world, error) &&
		    ancestor_write(ancestor, search->frame, settings->generations, error))
			count++;
		else if (!failed(error))
			fail(error, 0,
			     "the search gave a frame that is no ancestor, which is a bug in life-unstep");
	}
	solver_free(solver);
	return count;
}

/* After a search has found nothing: whether the frame can be proved to have no parent at all. */
static bool is_garden_of_eden(struct search *search)
{
	const struct settings *const settings = search->settings;
	const bool on_plane = search->frame->edge == EDGE_NONE;
	struct problem *const problem = &search->searcher->problem;
	struct error refusal = {0};

	if (!on_plane && settings->generations == 1 && settings->max_population < 0)
		return true; /* that was the very search */
	if (!problem_set(problem, search->frame, 1, EDEN_MARGIN, &refusal))
		return strcmp(refusal.text, OUT_OF_MEMORY) == 0 && fail_memory(search->error);
	if (on_plane)
		problem_open_rim(problem);
	struct solver *const solver =
		problem_solver(problem, solver_options(search), -1, search->error);
	const int64_t work = greater(EDEN_WORK, search->effort.done.units);
	const bool proved = solver && effort_solve(&search->effort, solver, work) == ANSWER_NONE;

	solver_free(solver);
	return proved;
}

/* Says what the search has ruled out, and what would let it try more. */
static void describe_limits(const struct search *search, struct error *verdict)
{
	const struct settings *const settings = search->settings;
	const bool on_plane = search->frame->edge == EDGE_NONE, bounded = settings->max_population >= 0;
	char what[64] = "parent", cells[64] = "", where[64] = "in this world";

	if (settings->generations > 1)
		snprintf(what, sizeof what, "ancestor %" PRId64 " generations back", settings->generations);
	if (bounded)
		snprintf(cells, sizeof cells, " with a population of at most %" PRId64,
		         settings->max_population);
	if (on_plane)
		snprintf(where, sizeof where, "within a margin of %" PRId64, settings->margin);
	fail(verdict, 0, "no %s%s %s", what, cells, where);
	if (on_plane || bounded)
		advise(verdict, "a larger %s%s%s", on_plane ? "--margin" : "",
		       on_plane && bounded ? " or " : "", bounded ? "--max-population" : "");
	else
		advise(verdict, "a lower -n, or a larger world from life-parse --size");
}

bool unstep_by_search(struct searcher *searcher, struct ancestor *ancestor,
                      const struct world *frame, struct error *verdict, struct error *error)
{
	const struct settings *const settings = searcher->settings;
	struct search search = {searcher, settings, frame, error, effort_start(settings, frame, error)};

	if (!problem_set(&searcher->problem, frame, settings->generations, settings->margin, error))
		return false;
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
	effort_finish(&search.effort);
	return found && !failed(error);
}
