#include "facts.h"

#include "world/walk.h"

#include <inttypes.h>
#include <stdio.h>

enum { CATALYST_GENERATIONS = 1000, LONGEST_SHAPE_SIDE = 4096 };

const char *const fate_names[] = {
	[FATE_UNKNOWN] = "unknown", [FATE_DIES] = "dies",
	[FATE_STILL] = "still",     [FATE_OSCILLATES] = "oscillates",
	[FATE_MOVES] = "moves",     [FATE_SETTLES] = "settles",
	[FATE_GROWS] = "grows",     NULL,
};

struct fact_finder finder_start(int64_t generations, struct error *error)
{
	const struct analysis_options options = {generations < 0 ? DEFAULT_GENERATIONS : generations,
	                                         .max_population = DEFAULT_MAX_POPULATION};

	return (struct fact_finder){error, generations < 0 ? CATALYST_GENERATIONS : generations,
	                            .analysis = analysis_new(options, error)};
}

void finder_free(struct fact_finder *finder)
{
	analysis_free(finder->analysis);
	world_free(&finder->list);
	outcome_free(&finder->outcome);
	catalyst_finder_free(finder->catalysts);
}

struct facts facts_start(const struct world *world, int64_t number)
{
	return (struct facts){world, 1 << GROUP_HEADER, world->name, number,
	                      .generation = world->generation};
}

/* The frame itself if it is a list, or else a copy that is. */
static const struct world *as_list(struct fact_finder *finder, const struct world *world)
{
	if (world_list(world))
		return world;
	finder->list.generation = world->generation;
	finder->list.rule = world->rule;
	world_copy_to_plane(&finder->list, world, finder->error);
	return &finder->list;
}

static void work_out_shape(struct facts *facts, struct fact_finder *finder)
{
	facts_work_out(facts, GROUP_MEASURE, finder);
	const struct box box = facts->measure.box;

	if (box.rows && greater(box.rows, box.columns) <= LONGEST_SHAPE_SIDE)
		facts->shape = find_shape(finder->analysis, world_list(as_list(finder, facts->world)));
}

static void work_out_catalysts(struct facts *facts, struct fact_finder *finder)
{
	if (facts->world->edge == EDGE_NONE) {
		find_catalysts(finder, as_list(finder, facts->world), &facts->catalysts);
		return;
	}
	fail(finder->error, 0, "catalysts are found on the plane, and this world is bounded");
	advise(finder->error, "--edge none, in life-soup or life-parse");
}

static void work_out_census(struct facts *facts, struct fact_finder *finder)
{
	struct objects objects;

	/* The analysis is about to forget the fate, and the infobox's code with it. */
	facts->known &= ~(1U << GROUP_FATE | 1U << GROUP_INFOBOX);
	if (!check_census_frame(facts->world, &finder->accepted, finder->error) ||
	    !find_objects(finder->analysis, facts->world, (struct object_options){0}, &objects))
		return;
	/* A frame that grows or is unknown has one entry, of period 0. */
	facts->has_settled = objects.count == 0 || objects.at[0].motion.period > 0;
	facts->object_count = (int64_t)objects.count;
	for (size_t i = 0; i < objects.count; i++)
		outcome_add(&finder->outcome,
		            (struct term){1, objects.at[i].code, strlen(objects.at[i].code)},
		            finder->error);
	facts->outcome = outcome_finish(&finder->outcome, finder->error);
}

bool facts_work_out(struct facts *facts, enum fact_group group, struct fact_finder *finder)
{
	if (facts->known >> group & 1 || failed(finder->error))
		return !failed(finder->error);
	if (group == GROUP_MEASURE)
		facts->measure = world_measure(facts->world);
	else if (group == GROUP_SHAPE)
		work_out_shape(facts, finder);
	else if (group == GROUP_CATALYSTS)
		work_out_catalysts(facts, finder);
	else if (group == GROUP_CENSUS)
		work_out_census(facts, finder);
	else if (group == GROUP_FATE)
		find_fate(finder->analysis, facts->world, &facts->fate);
	else if (facts_work_out(facts, GROUP_FATE, finder) && fate_is_periodic(facts->fate.kind))
		find_infobox(finder->analysis, facts->world, &facts->fate, &facts->infobox, finder->error);
	facts->known |= 1U << group;
	return !failed(finder->error);
}

bool work_out_keys(struct facts *facts, const struct keys *keys, struct fact_finder *finder)
{
	uint64_t groups = 0;

	for (int i = 0; i < keys->count; i++)
		groups |= 1U << keys->at[i]->group;
	for (; groups; groups &= groups - 1)
		facts_work_out(facts, (enum fact_group)lowest_bit(groups), finder);
	return !failed(finder->error);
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
