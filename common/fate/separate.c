/*
 * Each cell of the first phase starts as a set of its own. The cluster is then run through its
 * period cell by cell. A cell that is born or survives inherits a label from a live cell around it,
 * so at all times each live cell is known to belong to one of the sets.
 *
 * In the first round, every cell that lives joins the sets of all the live cells around it. That
 * gives the islands: the parts that are connected at some time. In later rounds, islands are joined
 * wherever one of them alone would give life to a cell that the others keep dead:
 *
 *     XX.XX     Neither block alone would        XX..     The lower island alone would give birth
 *     XX.XX     give birth between them,         XX..     at b. Only the block prevents that,
 *               so they are two objects.         .b..     so the two are one object.
 *                                                XXXX
 *                                                X..X
 *
 * When that happens nowhere, each set runs alone as it does among the rest.
 */
#include "analysis.h"

#include "base/array.h"

#include <assert.h>

/*
 * Which joins a round makes. Where only two sets meet, they surely need each other. Where three
 * meet, one may need either of the others, and a join made elsewhere may already have given it one.
 * So those places come last, and join all three only if they still must.
 */
enum round { JOIN_ISLANDS, JOIN_PAIRS, JOIN_ALL };

struct phase {
	struct points cells;
	size_t *labels; /* for each cell */
	size_t capacity;
};

struct tracer {
	const struct rule *rule;
	struct partition *sets;
	struct error *error;
	enum round round;
	struct phase now, next;
};

static void add_cell(struct phase *phase, struct point cell, size_t label, struct error *error)
{
	if (!RESERVE(phase->labels, phase->capacity, phase->cells.count + 1)) {
		fail_memory(error);
		return;
	}
	phase->labels[phase->cells.count] = label;
	points_add(&phase->cells, cell, error);
}

/* Whether the sets around a cell that will be dead need each other to keep it so. */
static bool keep_each_other_in_check(const struct tracer *tracer,
                                     const struct neighbourhood *around)
{
	size_t roots[9], sets = 0;
	unsigned counted = 0;
	bool alone_gives_life = false;

	for (size_t i = 0; i < around->count; i++)
		roots[i] = partition_root(tracer->sets, tracer->now.labels[around->indices[i]]);
	for (size_t i = 0; i < around->count; i++) {
		unsigned own = 0; /* the cells of the same set */

		if (counted & around->bits[i])
			continue;
		for (size_t j = i; j < around->count; j++)
			own |= roots[j] == roots[i] ? around->bits[j] : 0;
		counted |= own;
		sets++;
		alone_gives_life = alone_gives_life || rule_lives(tracer->rule, own);
	}
	return alone_gives_life && (sets == 2 || tracer->round == JOIN_ALL);
}

static void trace_cell(void *context, const struct neighbourhood *around)
{
	struct tracer *const tracer = context;
	const size_t *const labels = tracer->now.labels;
	const bool lives = rule_lives(tracer->rule, around->cells);
	const bool join =
		tracer->round == JOIN_ISLANDS ? lives : !lives && keep_each_other_in_check(tracer, around);

	for (size_t i = 1; join && i < around->count; i++)
		partition_join(tracer->sets, labels[around->indices[0]], labels[around->indices[i]]);
	if (lives)
		add_cell(&tracer->next, around->centre, labels[around->indices[0]], tracer->error);
}

static bool may_split(const struct tracer *tracer)
{
	return tracer->sets->sets > 1 && !failed(tracer->error);
}

static void trace_period(struct tracer *tracer, const struct points *cells, int64_t period)
{
	tracer->now.cells.count = 0;
	for (size_t i = 0; i < cells->count; i++)
		add_cell(&tracer->now, cells->at[i], i, tracer->error);
	for (int64_t generation = 0; generation < period && may_split(tracer); generation++) {
		const struct phase old = tracer->now;

		tracer->next.cells.count = 0;
		visit_neighbourhoods(&old.cells, trace_cell, tracer);
		tracer->now = tracer->next;
		tracer->next = old;
	}
	assert(!may_split(tracer) || tracer->now.cells.count == cells->count);
	/* The cells are back, in the same order. Each belongs with the one whose place it has taken. */
	for (size_t i = 0; i < cells->count && may_split(tracer); i++)
		partition_join(tracer->sets, i, tracer->now.labels[i]);
}

void separate_objects(const struct points *cells, const struct rule *rule, int64_t period,
                      struct partition *objects, struct error *error)
{
	struct tracer tracer = {rule, objects, error, .round = JOIN_ISLANDS};

	if (!partition_reset(objects, cells->count)) {
		fail_memory(error);
		return;
	}
	while (may_split(&tracer)) {
		const size_t before = objects->sets;

		trace_period(&tracer, cells, period);
		if (objects->sets < before || tracer.round == JOIN_ISLANDS)
			tracer.round = JOIN_PAIRS;
		else if (tracer.round == JOIN_PAIRS)
			tracer.round = JOIN_ALL;
		else
			break;
	}
	partition_link(objects);
	free(tracer.now.cells.at);
	free(tracer.now.labels);
	free(tracer.next.cells.at);
	free(tracer.next.labels);
}
