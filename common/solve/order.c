/*
 * Which variable to decide next (VSIDS). Each has an activity, which rises whenever it takes part
 * in a conflict. So the solver keeps working on the part of the pattern that is giving it trouble.
 */
#include "state.h"

#include "base/pool.h"

/*
 * What is left of an activity after each conflict. A value nearer 1 suits large patterns, and a
 * smaller one suits searches that go many generations back.
 */
#define DECAY 0.97

/* When the bump passes this, it and all activities are divided by it, lest they overflow. */
#define GREATEST_BUMP 1e100

/* At first the variables go by their numbers, which the seed shuffles over this distance. */
#define SHUFFLE 8.0

static void put(struct solver *solver, uint32_t position, uint32_t variable)
{
	solver->heap[position] = variable;
	solver->heap_positions[variable] = position;
}

static double activity_at(const struct solver *solver, uint32_t position)
{
	return solver->activities[solver->heap[position]];
}

/* Each of these puts the variable at this position of the heap, or as far from it as it belongs. */
static void sift_up(struct solver *solver, uint32_t position, uint32_t variable)
{
	const double activity = solver->activities[variable];

	for (; position > 1 && activity_at(solver, position / 2) < activity; position /= 2)
		put(solver, position, solver->heap[position / 2]);
	put(solver, position, variable);
}

static void sift_down(struct solver *solver, uint32_t position, uint32_t variable)
{
	const double activity = solver->activities[variable];

	for (uint32_t child; (child = 2 * position) <= solver->heap_size; position = child) {
		child += child < solver->heap_size &&
		         activity_at(solver, child + 1) > activity_at(solver, child);
		if (activity_at(solver, child) <= activity)
			break;
		put(solver, position, solver->heap[child]);
	}
	put(solver, position, variable);
}

void order_insert(struct solver *solver, uint32_t variable)
{
	if (!solver->heap_positions[variable])
		sift_up(solver, ++solver->heap_size, variable);
}

void order_start(struct solver *solver)
{
	const uint32_t count = solver->options.variables;

	solver->bump = 1;
	for (uint32_t variable = FIRST_VARIABLE; variable < count; variable++) {
		const double random =
			pool_hash((const uint64_t[]){solver->options.seed, variable}, 2) * 0x1p-32;

		/* All are far below the first bump. */
		solver->activities[variable] = (count - variable + SHUFFLE * random) / GREATEST_BUMP;
		order_insert(solver, variable);
	}
}

void order_bump(struct solver *solver, uint32_t variable)
{
	solver->activities[variable] += solver->bump;
	if (solver->heap_positions[variable])
		sift_up(solver, solver->heap_positions[variable], variable);
}

/* To raise the bump has the same effect as to lower every activity. */
void order_decay(struct solver *solver)
{
	solver->bump /= DECAY;
	if (solver->bump < GREATEST_BUMP)
		return;
	solver->bump /= GREATEST_BUMP;
	for (uint32_t variable = 0; variable < solver->options.variables; variable++)
		solver->activities[variable] /= GREATEST_BUMP;
}

/* Variables that were propagated are still in the heap, and are dropped when they come up. */
uint32_t order_next(struct solver *solver)
{
	for (;;) {
		const uint32_t first = solver->heap[1], last = solver->heap[solver->heap_size--];

		sift_down(solver, 1, last);
		solver->heap_positions[first] = 0;
		if (solver->truths[literal_of(first, true)] == UNSET)
			return first;
	}
}
