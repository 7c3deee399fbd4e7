/*
 * --max-population, as clauses. They make a tree of counters, which is known as a totalizer.
 *
 * The region is halved again and again, down to single cells. Each part has a counter: a variable
 * for "at least 1 of its cells lives", one for "at least 2", and so on up to the limit. A cell is
 * its own counter. The clauses say how two halves add up:
 *
 *     if the first has at least 2, and the second at least 3, then the whole has at least 5
 *
 * A sum above the limit has no variable, and so is simply forbidden. To count the live cells in one
 * number would be simpler. But this way the solver can learn that some part needs 12 cells,
 * whichever they are, and a search that would take hours is often done in a second.
 */
#include "problem.h"

/* These take about as much memory as MOST_UNKNOWNS variables do. */
enum { MOST_CLAUSES = 3000000 };

/* The variable `first` says "at least 1", and the next ones count on up to `size`. */
struct counter {
	uint32_t first, size;
};

struct totalizer {
	const struct problem *problem;
	uint32_t most;
	struct solver *solver; /* NULL while only counting */
	uint32_t variables, clauses;
};

static bool is_too_large(const struct totalizer *totalizer)
{
	return totalizer->variables > FIRST_VARIABLE + MOST_UNKNOWNS ||
	       totalizer->clauses > MOST_CLAUSES;
}

static literal at_least(struct counter counter, uint32_t count)
{
	return literal_of(counter.first + count - 1, true);
}

/* If `a` has at least i, and `b` at least j, then the sum has at least i + j. */
static void add_sum_clause(struct totalizer *totalizer, struct counter a, uint32_t i,
                           struct counter b, uint32_t j, struct counter sum)
{
	literal clause[3];
	uint32_t size = 0;

	if (i > 0)
		clause[size++] = opposite(at_least(a, i));
	if (j > 0)
		clause[size++] = opposite(at_least(b, j));
	if (i + j <= sum.size)
		clause[size++] = at_least(sum, i + j);
	if (totalizer->solver)
		solver_require(totalizer->solver, clause, size);
	totalizer->clauses++;
}

static struct counter add_counters(struct totalizer *totalizer, struct counter a, struct counter b)
{
	const struct counter sum = {totalizer->variables,
	                            (uint32_t)lesser(a.size + b.size, totalizer->most)};

	totalizer->variables += sum.size;
	for (uint32_t i = 0; i <= a.size && !is_too_large(totalizer); i++)
		for (uint32_t j = i == 0; j <= b.size && i + j <= sum.size + 1; j++)
			add_sum_clause(totalizer, a, i, b, j, sum);
	return sum;
}

static struct counter count_box(struct totalizer *totalizer, struct box box)
{
	struct box first = box, second;

	if (area_of(box) == 1)
		return (struct counter){problem_variable(totalizer->problem, 0, box_corner(box)), 1};
	if (box.rows > box.columns) {
		first.rows /= 2;
		second = (struct box){box.top + first.rows, box.left, box.rows - first.rows, box.columns};
	} else {
		first.columns /= 2;
		second =
			(struct box){box.top, box.left + first.columns, box.rows, box.columns - first.columns};
	}
	const struct counter a = count_box(totalizer, first), b = count_box(totalizer, second);

	return add_counters(totalizer, a, b);
}

bool limit_population(const struct problem *problem, int64_t most, struct solver *solver,
                      uint32_t *variables, struct error *error)
{
	struct totalizer totalizer = {problem, (uint32_t)most, solver, .variables = *variables};
	const struct counter all =
		count_box(&totalizer, box_at((struct point){0, 0}, box_size(problem->region)));

	if (all.size > most) /* a region of one cell, which no sum has limited */
		add_counters(&totalizer, all, (struct counter){0});
	*variables = totalizer.variables;
	if (!is_too_large(&totalizer))
		return true;
	fail(error, 0,
	     "counting the population is over the limit of 10^6 variables and 3 million clauses");
	return advise(error, "a lower --max-population or none, or a smaller pattern or world");
}
