#include "select.h"

#include <stdlib.h>

/* What has been worked out about the frame under test. */
struct candidate {
	int64_t number;
	struct facts facts;
	struct objects objects;
	bool has_objects;
	struct analysis *analysis;
	struct error *error;
};

/*
 * A census runs the pattern once, and so comes between the facts that need no run and the fate,
 * which needs a second one. That order also keeps each result of the analysis valid for as long as
 * it is used: the next call on the analysis would overwrite it. The groups' numbers are doubled, to
 * leave a rank for the census.
 */
static int cost_of(const struct condition *condition)
{
	if (condition->source == SOURCE_NUMBER)
		return 0;
	return condition->source == SOURCE_FACT ? 2 * (int)condition->fact->group : 2 * GROUP_FATE - 1;
}

static int compare_costs(const void *first, const void *second)
{
	return order(cost_of(first), cost_of(second));
}

void sort_by_cost(struct conditions conditions)
{
	qsort(conditions.at, conditions.count, sizeof *conditions.at, compare_costs);
}

static bool fits(struct alternative alternative, const char *value)
{
	if (!alternative.is_range)
		return strcmp(value, alternative.low) == 0;
	return strcmp(value, NO_VALUE) != 0 &&
	       (!alternative.low || compare_numbers(alternative.low, value) <= 0) &&
	       (!alternative.high || compare_numbers(value, alternative.high) <= 0);
}

/* Whether any alternative matches the value. This takes no heed of != . */
static bool matches(const struct condition *condition, const char *value)
{
	for (size_t i = 0; i < condition->count; i++)
		if (fits(condition->alternatives[i], value))
			return true;
	return false;
}

static bool matches_number(const struct condition *condition, int64_t number)
{
	char text[FACT_TEXT_SIZE];

	*put_integer(text, number) = '\0';
	return matches(condition, text);
}

static bool matches_count(const struct condition *condition, struct objects objects)
{
	/* A frame that grows or is unknown has one entry, of period 0. */
	const bool has_settled = objects.count == 0 || objects.at[0].motion.period > 0;

	return has_settled ? matches_number(condition, (int64_t)objects.count)
	                   : matches(condition, NO_VALUE);
}

static bool matches_any_code(const struct condition *condition, struct objects objects)
{
	for (size_t i = 0; i < objects.count; i++)
		if (matches(condition, objects.at[i].code))
			return true;
	return objects.count == 0 && matches(condition, NO_VALUE);
}

static bool take_census(struct candidate *candidate)
{
	const struct world *const world = candidate->facts.world;

	if (!candidate->has_objects)
		candidate->has_objects = check_census_frame(world, candidate->error) &&
		                         find_objects(candidate->analysis, world,
		                                      (struct object_options){0}, &candidate->objects);
	return candidate->has_objects;
}

/* The same for the frame's value of the condition's key. */
static bool matches_candidate(const struct condition *condition, struct candidate *candidate)
{
	char buffer[FACT_TEXT_SIZE];

	switch (condition->source) {
	case SOURCE_NUMBER:
		return matches_number(condition, candidate->number);
	case SOURCE_OBJECT_COUNT:
		return take_census(candidate) && matches_count(condition, candidate->objects);
	case SOURCE_OBJECT_CODES:
		return take_census(candidate) && matches_any_code(condition, candidate->objects);
	default:
		return facts_work_out(&candidate->facts, condition->fact->group, candidate->analysis,
		                      candidate->error) &&
		       matches(condition, fact_text(condition->fact, &candidate->facts, buffer));
	}
}

bool meets_all(struct conditions conditions, const struct world *world, int64_t number,
               struct analysis *analysis, struct error *error)
{
	struct candidate candidate = {number, facts_start(world), .analysis = analysis, .error = error};

	for (size_t i = 0; i < conditions.count; i++)
		if (matches_candidate(&conditions.at[i], &candidate) == conditions.at[i].negated ||
		    failed(error))
			return false;
	return true;
}

/* The greater of `last` and `number`, if the conditions on `number` allow that; else `last`. */
static int64_t later_if_allowed(struct conditions conditions, int64_t last, int64_t number)
{
	for (const struct condition *condition = conditions.at;
	     condition < conditions.at + conditions.count; condition++)
		if (condition->source == SOURCE_NUMBER &&
		    matches_number(condition, number) == condition->negated)
			return last;
	return greater(last, number);
}

/*
 * Whether a number is allowed changes only at a number that some condition names. So if there is a
 * last one, it is such a number, as in number=..5, or the one before, as in number!=6.. .
 */
int64_t last_allowed_number(struct conditions conditions)
{
	int64_t last = later_if_allowed(conditions, 0, INT64_MAX), named;

	for (const struct condition *condition = conditions.at;
	     condition < conditions.at + conditions.count; condition++) {
		for (size_t i = 0; condition->source == SOURCE_NUMBER && i < 2 * condition->count; i++) {
			const struct alternative alternative = condition->alternatives[i / 2];
			const char *end = i % 2 ? alternative.high : alternative.low;

			if (end && scan_integer(&end, &named) && named > 0)
				last = later_if_allowed(conditions, later_if_allowed(conditions, last, named - 1),
				                        named);
		}
	}
	return last;
}
