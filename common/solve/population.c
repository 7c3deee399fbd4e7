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
	struct formula *formula;
	uint32_t variables, clauses; /* how many it has added */
};

static bool is_too_large(const struct totalizer *totalizer)
{
	return totalizer->problem->variables + totalizer->variables > FIRST_VARIABLE + MOST_UNKNOWNS ||
	       totalizer->clauses > MOST_CLAUSES;
}

static literal at_least(struct counter counter, uint32_t count)
{
	if (count == 0)
		return TRUE_LITERAL;
	return count <= counter.size ? literal_of(counter.first + count - 1, true) : FALSE_LITERAL;
}

/* If `a` has at least i, and `b` at least j, then the sum has at least i + j. */
static struct counter add_counters(struct totalizer *totalizer, struct counter a, struct counter b)
{
	struct formula *const formula = totalizer->formula;
	const struct counter sum = {formula->variables,
	                            (uint32_t)lesser(a.size + b.size, totalizer->most)};

	formula->variables += sum.size;
	totalizer->variables += sum.size;
	for (uint32_t i = 0; i <= a.size && !is_too_large(totalizer); i++) {
		for (uint32_t j = i == 0; j <= b.size && i + j <= sum.size + 1; j++) {
			formula_require(formula, opposite(at_least(a, i)), opposite(at_least(b, j)),
			                at_least(sum, i + j));
			totalizer->clauses++;
		}
	}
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

bool limit_population(const struct problem *problem, int64_t most, struct formula *formula,
                      struct error *error)
{
	if (most < 0 || most >= area_of(problem_region(problem)))
		return true;
	struct totalizer totalizer = {problem, (uint32_t)most, .formula = formula};
	const struct counter all = count_box(&totalizer, problem_region(problem));

	if (all.size > most) /* a region of one cell, which no sum has limited */
		add_counters(&totalizer, all, (struct counter){0});
	if (!is_too_large(&totalizer))
		return true;
	fail(error, 0,
	     "counting the population is over the limit of 10^6 variables and 3 million clauses");
	return advise(error, "a lower --max-population or none, or a smaller area to search");
}

int64_t find_least_population(int64_t most, population_finder *find, void *context)
{
	int64_t least = -1;

	for (int64_t found; least != 0 && (found = find(context, most)) >= 0; most = least - 1)
		least = found;
	return least;
}
