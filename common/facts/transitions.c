#include "facts.h"

#include "rule/spelling.h"
#include "world/walk.h"

#include <stdlib.h>

enum { COUNTS = 9, MOST_SHAPES = 13 };

static void note_neighbourhood(void *context, const struct neighbourhood *around)
{
	struct transitions *const transitions = context;

	transitions->occurs[around->cells] = true;
}

void transitions_add(struct transitions *transitions, const struct world *world,
                     struct error *error)
{
	transitions->cells.count = 0;
	for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);)
		points_add_span(&transitions->cells, walk.span, error);
	visit_neighbourhoods(&transitions->cells, note_neighbourhood, transitions);
	transitions->occurs[0] = true; /* the empty plane all around */
}

/* The same for all neighbourhoods that are turned or mirrored copies of each other. */
static int transition_of(unsigned neighbourhood)
{
	const int alive = (neighbourhood & SELF_BIT) != 0;

	return (alive * COUNTS + count_bits(neighbourhood & MOORE)) * MOST_SHAPES +
	       shape_of(neighbourhood);
}

void transitions_range(const struct transitions *transitions, const struct rule *rule,
                       struct rule *least, struct rule *greatest)
{
	bool fixed[2 * COUNTS * MOST_SHAPES] = {false};

	for (unsigned cells = 0; cells < NEIGHBOURHOODS; cells++)
		if (transitions->occurs[cells])
			fixed[transition_of(cells)] = true;
	*least = *greatest = (struct rule){{0}};
	for (unsigned cells = 0; cells < NEIGHBOURHOODS; cells++) {
		const bool is_free = !fixed[transition_of(cells)];

		rule_set(least, cells, rule_lives(rule, cells) && !is_free);
		rule_set(greatest, cells, rule_lives(rule, cells) || is_free);
	}
}

void transitions_free(struct transitions *transitions)
{
	free(transitions->cells.at);
}
