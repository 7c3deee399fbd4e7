#include "facts.h"

#include <inttypes.h>
#include <stdio.h>

const char *const fate_names[] = {
	[FATE_UNKNOWN] = "unknown", [FATE_DIES] = "dies",
	[FATE_STILL] = "still",     [FATE_OSCILLATES] = "oscillates",
	[FATE_MOVES] = "moves",     [FATE_SETTLES] = "settles",
	[FATE_GROWS] = "grows",     NULL,
};

struct facts facts_start(const struct world *world)
{
	return (struct facts){world, GROUP_HEADER, world->name, .generation = world->generation};
}

bool facts_work_out(struct facts *facts, enum fact_group group, struct analysis *analysis,
                    struct error *error)
{
	while (facts->known < group && !failed(error)) {
		facts->known++;
		if (facts->known == GROUP_MEASURE)
			facts->measure = world_measure(facts->world);
		else if (facts->known == GROUP_FATE)
			find_fate(analysis, facts->world, &facts->fate);
		else if (fate_is_periodic(facts->fate.kind))
			find_infobox(analysis, facts->world, &facts->fate, &facts->infobox, error);
	}
	return !failed(error);
}

const char *fact_text(const struct fact *fact, const struct facts *facts,
                      char buffer[FACT_TEXT_SIZE])
{
	const void *const value = (const char *)facts + fact->offset;
	const int64_t *const number = value;

	if (fact->applies && !fact->applies(facts))
		return NO_VALUE;
	switch (fact->type) {
	case TYPE_INTEGER:
		*put_integer(buffer, *number) = '\0';
		return buffer;
	case TYPE_COUNT:
		return count_format(*(const struct count *)value, buffer);
	case TYPE_HUNDREDTHS:
		snprintf(buffer, FACT_TEXT_SIZE, "%" PRId64 ".%02d", *number / 100, (int)(*number % 100));
		return buffer;
	case TYPE_FATE:
		return fate_names[*(const enum fate_kind *)value];
	case TYPE_RULE:
		return rule_format(*(const struct rule *)value, buffer);
	default:
		return *(const char *const *)value;
	}
}

bool check_census_frame(const struct world *world, struct error *error)
{
	/* The last rule that passed, since the test is slow. It starts as B/S, which would pass. */
	static struct rule accepted;

	if (world->edge != EDGE_NONE)
		return fail(error, 0, "a census is taken on the plane, and this world is bounded") ||
		       advise(error, "--edge none, in life-soup or life-parse");
	if (!rule_equal(world->rule, accepted) && !check_isotropic(&world->rule, error))
		return advise(error, "life-stat --fate");
	accepted = world->rule;
	return true;
}
