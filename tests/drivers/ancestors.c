/*
 * Tests life-unstep's problems and its solver against brute force. In a world of up to 16 unknown
 * cells a generation, the solver must give each ancestor once, and nothing else. It restarts every
 * few conflicts, and in a very small world often has room for only a few clauses.
 *
 * usage: ancestors dead|wrap|none
 */
#include "../../cmd/life-unstep/unstep.h"
#include "naive.h"
#include "solve/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_CELLS = 16, SPILLED = 1 << MOST_CELLS };

/* A world, or on the plane a region. A set of its cells is a number, with a bit for each. */
struct small {
	int rows, columns;
	enum edge edge;
	struct rule rule;
};

static struct error error;
static long with_none, ancestors_found, restarts;

static unsigned bit_at(const struct small *world, unsigned cells, int row, int column)
{
	if (world->edge == EDGE_WRAP) {
		row = (row + world->rows) % world->rows;
		column = (column + world->columns) % world->columns;
	}
	if (row < 0 || row >= world->rows || column < 0 || column >= world->columns)
		return 0;
	return cells >> (row * world->columns + column) & 1;
}

/* The next generation; or SPILLED, if on the plane it leaves the region. */
static unsigned step(const struct small *world, unsigned cells)
{
	const int ring = world->edge == EDGE_NONE;
	unsigned next = 0;

	for (int row = -ring; row < world->rows + ring; row++) {
		for (int column = -ring; column < world->columns + ring; column++) {
			unsigned around = 0;

			for (int i = 0; i < 9; i++)
				around = around << 1 | bit_at(world, cells, row + i / 3 - 1, column + i % 3 - 1);
			if (!rule_lives(&world->rule, around))
				continue;
			if (row < 0 || row == world->rows || column < 0 || column == world->columns)
				return SPILLED;
			next |= 1U << (row * world->columns + column);
		}
	}
	return next;
}

static unsigned advance(const unsigned *next, unsigned cells, int generations)
{
	for (; generations > 0; generations--)
		cells = next[cells];
	return cells;
}

/*
 * On the plane the region is put at 5,-7. False if the cells' box does not have a margin all round.
 */
static bool make_frame(const struct small *world, unsigned cells, struct world *frame,
                       int64_t *margin)
{
	const bool on_plane = world->edge == EDGE_NONE;
	const struct box region = {on_plane ? 5 : 0, on_plane ? -7 : 0, world->rows, world->columns};

	frame->rule = world->rule;
	need(world_reset(frame, world->edge, world->rows, world->columns, &error), error.text);
	for (int i = 0; i < world->rows * world->columns; i++)
		if (cells >> i & 1)
			need(world_add(frame, span_of_cell(box_cell(region, i)), &error), error.text);
	*margin = world_box(frame).top - region.top;
	const struct box grown = box_grown(world_box(frame), *margin);

	return !on_plane || (cells && box_holds(grown, region) && box_holds(region, grown));
}

/* Takes each solution off the expected ones. */
static void take_solutions(const struct problem *problem, struct solver *solver, bool *expected)
{
	enum answer answer;

	while ((answer = solver_search(solver, 1 + below(300), &(struct work){0})) != ANSWER_NONE) {
		unsigned cells = 0;

		need(answer != ANSWER_NO_MEMORY, "memory");
		if (answer == ANSWER_UNDECIDED)
			continue;
		for (int i = 0; i < area_of(problem_region(problem)); i++)
			cells |= (unsigned)solver_value(solver, FIRST_VARIABLE + (uint32_t)i) << i;
		need(expected[cells], "a solution is an ancestor, and is given once");
		expected[cells] = false;
		ancestors_found++;
	}
}

static void try_frame(const struct small *world, const unsigned *next, const struct table *table)
{
	static bool expected[SPILLED];
	const int area = world->rows * world->columns, generations = 1 + below(3);
	const int max_population = below(2) ? -1 : below(area + 1);
	const unsigned start = (unsigned)(below(1 << area) & (below(2) ? below(1 << area) : -1));
	const unsigned cells = advance(next, start, below(4) ? generations : 0);
	const struct solver_options options = {table, .seed = (uint64_t)below(100),
	                                       .restart_interval = 1 + below(4),
	                                       .learnt_words = area > 10 || below(2) ? 0 : 200};
	struct ancestry ancestry = {0};
	struct world frame = {0};
	int64_t margin, count = 0;

	if (cells != SPILLED && make_frame(world, cells, &frame, &margin)) {
		for (unsigned i = 0; i < 1U << area; i++) {
			expected[i] = advance(next, i, generations) == cells &&
			              (max_population < 0 || count_bits(i) <= max_population);
			count += expected[i];
		}
		need(ancestry_set(&ancestry, &frame, generations, margin, &error), error.text);
		struct solver *const solver = ancestry_solver(&ancestry, options, max_population, &error);

		need(solver, error.text);
		take_solutions(&ancestry.problem, solver, expected);
		for (unsigned i = 0; i < 1U << area; i++)
			need(!expected[i], "no ancestor is missed");
		with_none += count == 0;
		restarts += solver->restarts;
		comparisons++;
		solver_free(solver);
	}
	problem_free(&ancestry.problem);
	world_free(&frame);
}

static void try_world(struct small world)
{
	static unsigned next[SPILLED + 1];
	static struct table table;

	table_make(&table, &world.rule);
	for (unsigned cells = 0; cells < 1U << (world.rows * world.columns); cells++)
		next[cells] = step(&world, cells);
	next[SPILLED] = SPILLED;
	for (int i = 0; i < (world.edge == EDGE_NONE ? 150 : 8); i++)
		try_frame(&world, next, &table);
}

int main(int argc, char **argv)
{
	enum edge edge = EDGE_DEAD;

	while (argc == 2 && edge < EDGE_NONE && strcmp(argv[1], edge_names[edge]) != 0)
		edge++;
	/* A random rule on a larger torus takes the solver far longer than brute force. */
	const int most_cells = edge == EDGE_WRAP ? 10 : MOST_CELLS;

	for (int rows = 1; rows <= 5; rows++)
		for (int columns = 1; columns <= 5 && rows * columns <= most_cells; columns++)
			for (int i = 0; i < 5; i++)
				try_world((struct small){rows, columns, edge, i ? some_rule(edge) : RULE_CONWAY});
	need(with_none > 50 && comparisons - with_none > 200, "problems with ancestors, and without");
	need(restarts > 1000, "restarts");
	printf("%ld problems agree: %ld ancestors, %ld restarts\n", comparisons, ancestors_found,
	       restarts);
	return 0;
}
