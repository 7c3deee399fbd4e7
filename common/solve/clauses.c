/*
 * The store of clauses. Each learnt one slows propagation down a little, and few are ever of use
 * again. So at each restart we forget those that have not been in a conflict lately, unless their
 * glue is very low.
 */
#include "state.h"

#include "base/array.h"

enum {
	HEADER_WORDS = sizeof(struct clause) / sizeof(uint32_t),

	KEPT_GLUE = 2, /* up to this glue, a clause is kept for as long as there is room */
	GOOD_GLUE = 6, /* up to this, it survives one restart more */
};

void add_watch(struct solver *solver, literal watched, struct watcher watch)
{
	struct watches *const watches = &solver->watches[watched];

	if (RESERVE(watches->at, watches->capacity, watches->count + 1))
		watches->at[watches->count++] = watch;
	else
		solver->out_of_memory = true;
}

void free_watches(struct solver *solver)
{
	for (size_t i = 0; i < 2 * (size_t)solver->options.variables; i++) {
		if (solver->watches[i].at) {
			free(solver->watches[i].at);
			solver->watches[i] = (struct watches){0};
		}
	}
}

static void watch_clause(struct solver *solver, size_t index)
{
	const literal *const literals = clause_at(solver, index)->literals;

	add_watch(solver, literals[0], (struct watcher){(uint32_t)index, literals[1]});
	add_watch(solver, literals[1], (struct watcher){(uint32_t)index, literals[0]});
}

void note_use(struct clause *clause)
{
	clause->used = clause->glue <= GOOD_GLUE ? 2 : 1;
}

bool add_clause(struct solver *solver, const literal *literals, uint32_t size, uint32_t glue,
                uint32_t *index)
{
	const size_t end = solver->word_count + HEADER_WORDS + size;

	if (!RESERVE(solver->words, solver->word_capacity, end)) {
		solver->out_of_memory = true;
		return false;
	}
	struct clause *const clause = clause_at(solver, solver->word_count);

	*clause = (struct clause){size, .glue = glue};
	memcpy(clause->literals, literals, size * sizeof *literals);
	*index = (uint32_t)solver->word_count;
	solver->word_count = end;
	watch_clause(solver, *index);
	return true;
}

bool clauses_are_full(const struct solver *solver)
{
	return solver->word_count - solver->given_words > solver->options.learnt_words;
}

static size_t words_of(const struct clause *clause)
{
	return HEADER_WORDS + clause->size;
}

/* The variable that was set for the reason of this clause, or NULL. It is a watched one. */
static struct variable *forced_by(const struct solver *solver, size_t index)
{
	for (int i = 0; i < 2; i++) {
		const literal watched = clause_at(solver, index)->literals[i];
		struct variable *const variable = variable_in(solver, watched);
		const struct reason reason = variable->reason;

		if (solver->truths[watched] == HOLDS && reason.kind == BY_CLAUSE && reason.index == index)
			return variable;
	}
	return NULL;
}

/* The clauses that stay are moved together, so all are watched anew. */
void forget_clauses(struct solver *solver)
{
	const size_t end = solver->word_count;

	free_watches(solver);
	for (size_t at = 0; at < solver->given_words; at += words_of(clause_at(solver, at)))
		watch_clause(solver, at);
	solver->word_count = solver->given_words;
	for (size_t at = solver->given_words, words; at < end; at += words) {
		struct clause *const clause = clause_at(solver, at);
		struct variable *const forced = forced_by(solver, at);
		const bool is_useful = clause->used || clause->glue <= KEPT_GLUE;
		/*
		 * If memory is short, the oldest go, however useful they are. That leaves half of it free.
		 */
		const bool has_room = end - at <= solver->options.learnt_words / 2;

		words = words_of(clause);
		if (forced)
			forced->reason.index = (uint32_t)solver->word_count;
		else if (!is_useful || !has_room)
			continue;
		clause->used -= clause->used > 0;
		memmove(solver->words + solver->word_count, clause, words * sizeof *solver->words);
		watch_clause(solver, solver->word_count);
		solver->word_count += words;
	}
}
