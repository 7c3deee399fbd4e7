#include "select.h"

#include "base/array.h"

static int compare_costs(const void *first, const void *second)
{
	const struct condition *const a = first, *const b = second;

	return order(a->fact->group, b->fact->group);
}

void sort_by_cost(struct conditions conditions)
{
	qsort(conditions.at, conditions.count, sizeof *conditions.at, compare_costs);
}

static bool is_in_range(struct range range, const char *value)
{
	return strcmp(value, NO_VALUE) != 0 && (!range.low || compare_numbers(range.low, value) <= 0) &&
	       (!range.high || compare_numbers(value, range.high) <= 0);
}

/* Whether the condition names the value. This takes no heed of != . */
static bool matches(const struct condition *condition, const char *value)
{
	if (condition->fact->type == TYPE_CODES) {
		for (struct term term; scan_term(&value, &term);)
			if (key_set_find(&condition->codes, term.code, term.length))
				return true;
		return false;
	}
	if (takes_apgcodes(condition->fact))
		return key_set_find(&condition->codes, value, strlen(value));
	for (size_t i = 0; i < condition->range_count; i++)
		if (is_in_range(condition->ranges[i], value))
			return true;
	return key_set_find(&condition->values, value, strlen(value) + 1);
}

static enum verdict meets(const struct condition *condition, struct facts *facts,
                          struct fact_finder *finder)
{
	const struct fact *const fact = condition->fact;
	char buffer[FACT_TEXT_SIZE];

	if (!facts_work_out(facts, fact->group, finder))
		return NOT_MET;
	const bool is_named = matches(condition, fact_text(fact, facts, buffer));

	if (!is_named && fact_is_undecided(fact, facts))
		return UNDECIDED;
	return is_named != condition->negated ? MET : NOT_MET;
}

enum verdict meets_all(struct conditions conditions, struct facts *facts,
                       struct fact_finder *finder)
{
	enum verdict least = MET;

	/* This uses the analysis, so it must come before any fact that the analysis holds. */
	for (size_t i = 0; i < conditions.count; i++)
		if (takes_apgcodes(conditions.at[i].fact))
			respell_codes(&conditions.at[i], facts->world->rule, finder);
	for (size_t i = 0; i < conditions.count && least != NOT_MET; i++)
		least = (enum verdict)lesser(least, meets(&conditions.at[i], facts, finder));
	return least;
}

bool is_repeat(struct repeats *repeats, struct facts *facts, struct fact_finder *finder)
{
	char buffer[FACT_TEXT_SIZE];
	size_t length = 0;

	if (!work_out_keys(facts, &repeats->keys, finder))
		return true;
	for (int i = 0; i < repeats->keys.count; i++) {
		const char *const value = fact_text(repeats->keys.at[i], facts, buffer);
		const size_t size = strlen(value) + 1;

		if (fact_is_undecided(repeats->keys.at[i], facts))
			return false;
		if (!RESERVE(repeats->text, repeats->capacity, length + size))
			return !fail_memory(finder->error);
		memcpy(repeats->text + length, value, size);
		length += size;
	}
	return !key_set_add_new(&repeats->seen, repeats->text, length, finder->error);
}

static bool is_on_number(const struct condition *condition)
{
	return condition->fact->offset == offsetof(struct facts, number);
}

/* The greater of `last` and `number`, if the conditions on `number` allow that; else `last`. */
static int64_t later_if_allowed(struct conditions conditions, int64_t last, int64_t number)
{
	char text[FACT_TEXT_SIZE];

	*put_integer(text, number) = '\0';
	for (size_t i = 0; i < conditions.count; i++)
		if (is_on_number(&conditions.at[i]) &&
		    matches(&conditions.at[i], text) == conditions.at[i].negated)
			return last;
	return greater(last, number);
}

/*
 * The same for a number that a condition names, as in number=..5, and the one before, for
 * number!=6..
 */
static int64_t later_near(struct conditions conditions, int64_t last, const char *text)
{
	int64_t named;

	if (!text || !scan_integer(&text, &named) || named <= 0)
		return last;
	return later_if_allowed(conditions, later_if_allowed(conditions, last, named - 1), named);
}

/* Whether a number is allowed changes only at a number that some condition names. */
int64_t last_allowed_number(struct conditions conditions)
{
	int64_t last = later_if_allowed(conditions, 0, INT64_MAX);

	for (const struct condition *it = conditions.at; it < conditions.at + conditions.count; it++) {
		for (uint32_t i = 1; is_on_number(it) && i <= key_set_count(&it->values); i++)
			last = later_near(conditions, last, it->values.copies[i].bytes);
		for (size_t i = 0; is_on_number(it) && i < it->range_count; i++)
			last = later_near(conditions, later_near(conditions, last, it->ranges[i].low),
			                  it->ranges[i].high);
	}
	return last;
}
