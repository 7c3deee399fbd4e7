/* From a conflict to a learnt clause. solver.h goes through an example. */
#include "state.h"

#include <assert.h>

/* A reason or a conflict, as a clause whose literals all fail, but for the one that it forced. */
struct explanation {
	const literal *literals;
	uint32_t size;
};

/* The literal of a variable that fails. */
static literal failing_literal(const struct solver *solver, uint32_t variable)
{
	return literal_of(variable, !is_live(solver, variable));
}

/* A place of a constraint whose variable was set by a decision or after one. */
struct cause {
	uint32_t position; /* on the trail */
	uint32_t variable;
	unsigned term; /* what it adds to the state */
};

/* Insertion sort, the latest first. */
static void insert_cause(struct cause causes[PLACES], int count, struct cause cause)
{
	for (; count > 0 && causes[count - 1].position < cause.position; count--)
		causes[count] = causes[count - 1];
	causes[count] = cause;
}

/*
 * A constraint has no clauses, so we make one when it is needed. Take the state as it was before
 * position `end` of the trail. With the opposite of what it forced there, if anything, it is
 * impossible. But not all its cells matter, and a shorter clause says more. So we drop each cell,
 * the latest first, if the state is still impossible without it.
 */
static struct explanation explain_constraint(struct solver *solver, uint32_t index, uint32_t end,
                                             bool forced)
{
	const uint8_t *const verdicts = solver->options.table->verdicts;
	struct cause causes[PLACES];
	int count = 0;
	unsigned state = 0;
	uint32_t size = 0;

	for (int place = 0; place < PLACES; place++) {
		const uint32_t number = solver->constraints[index].variables[place];
		const struct variable *const variable = &solver->variables[number];
		const bool live = is_live(solver, number);

		if (solver->truths[literal_of(number, true)] == UNSET)
			continue;
		if (variable->position < end) {
			state += state_term(place, live);
			if (variable->level > 0)
				insert_cause(causes, count++,
				             (struct cause){variable->position, number, state_term(place, live)});
		} else if (forced && variable->position == end) {
			state += state_term(place, !live);
		}
	}
	assert(verdicts[state] == IMPOSSIBLE);
	for (int i = 0; i < count; i++) {
		if (verdicts[state - causes[i].term] == IMPOSSIBLE)
			state -= causes[i].term;
		else
			solver->explanation[size++] = failing_literal(solver, causes[i].variable);
	}
	return (struct explanation){solver->explanation, size};
}

/* Explains why a variable was set; or a conflict, if that is NULL. Valid until the next call. */
static struct explanation explain(struct solver *solver, struct reason reason,
                                  const struct variable *forced)
{
	assert(reason.kind != NO_REASON);
	if (reason.kind == BY_CONSTRAINT)
		return explain_constraint(solver, reason.index,
		                          forced ? forced->position : solver->propagated, forced != NULL);
	struct clause *const clause = clause_at(solver, reason.index);

	note_use(clause);
	return (struct explanation){clause->literals, clause->size};
}

/*
 * Puts the clause in `learnt`, with the UIP first. The variables of its other literals stay `seen`.
 * Those of the last level are only counted, since each will be met on the way back along the trail.
 */
static void analyse(struct solver *solver, struct reason conflict)
{
	struct explanation why = explain(solver, conflict, NULL);
	struct variable *latest = NULL;
	uint32_t position = solver->trail_length, open = 0;

	solver->learnt_size = 1;
	for (;;) {
		for (uint32_t i = 0; i < why.size; i++) {
			struct variable *const variable = variable_in(solver, why.literals[i]);

			if (variable == latest || variable->seen || variable->level == 0)
				continue;
			variable->seen = true;
			order_bump(solver, variable_of(why.literals[i]));
			if (variable->level == solver->level)
				open++;
			else
				solver->learnt[solver->learnt_size++] = why.literals[i];
		}
		assert(open > 0); /* else the conflict would have shown at an earlier level */
		do
			latest = variable_in(solver, solver->trail[--position]);
		while (!latest->seen);
		latest->seen = false;
		if (--open == 0)
			break;
		why = explain(solver, latest->reason, latest);
	}
	solver->learnt[0] = opposite(solver->trail[position]);
}

/* Whether a literal of the clause says nothing new, since its reason lies wholly in the clause. */
static bool is_redundant(struct solver *solver, const struct variable *variable)
{
	if (variable->reason.kind == NO_REASON)
		return false;
	const struct explanation why = explain(solver, variable->reason, variable);

	for (uint32_t i = 0; i < why.size; i++) {
		const struct variable *const cause = variable_in(solver, why.literals[i]);

		if (!cause->seen && cause->level > 0)
			return false;
	}
	return true;
}

static void swap_literals(literal *a, literal *b)
{
	const literal held = *a;

	*a = *b;
	*b = held;
}

/* Drops the redundant literals, and clears `seen`. */
static void minimise(struct solver *solver)
{
	literal *const learnt = solver->learnt;
	uint32_t kept = 1;

	for (uint32_t i = 1; i < solver->learnt_size; i++)
		if (!is_redundant(solver, variable_in(solver, learnt[i])))
			swap_literals(&learnt[kept++], &learnt[i]);
	for (uint32_t i = 1; i < solver->learnt_size; i++)
		variable_in(solver, learnt[i])->seen = false;
	solver->learnt_size = kept;
}

static uint32_t count_levels(struct solver *solver)
{
	uint32_t count = 0;

	for (uint32_t i = 0; i < solver->learnt_size; i++) {
		bool *const seen = &solver->level_seen[variable_in(solver, solver->learnt[i])->level];

		count += !*seen;
		*seen = true;
	}
	for (uint32_t i = 0; i < solver->learnt_size; i++)
		solver->level_seen[variable_in(solver, solver->learnt[i])->level] = false;
	return count;
}

/*
 * The first level at which the clause forces its UIP. A literal of that level becomes its second.
 */
static uint32_t find_backjump(struct solver *solver)
{
	uint32_t level = 0;

	for (uint32_t i = 1; i < solver->learnt_size; i++) {
		if (variable_in(solver, solver->learnt[i])->level > level) {
			level = variable_in(solver, solver->learnt[i])->level;
			swap_literals(&solver->learnt[1], &solver->learnt[i]);
		}
	}
	return level;
}

void learn(struct solver *solver, struct reason conflict)
{
	uint32_t index;

	analyse(solver, conflict);
	minimise(solver);
	order_decay(solver);
	const uint32_t glue = count_levels(solver);

	backtrack(solver, find_backjump(solver));
	if (solver->learnt_size == 1) /* it simply holds, from level 0 on */
		assign(solver, solver->learnt[0], (struct reason){.kind = NO_REASON});
	else if (add_clause(solver, solver->learnt, solver->learnt_size, glue, &index))
		assign(solver, solver->learnt[0], (struct reason){BY_CLAUSE, index});
}
