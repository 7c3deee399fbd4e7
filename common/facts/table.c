/* The table of facts, and when each applies. life-stat(1) says what they mean. */
#include "facts.h"

#include <stdio.h>

static bool has_name(const struct facts *facts)
{
	return *facts->name;
}

static bool has_cells(const struct facts *facts)
{
	return facts->measure.box.rows > 0;
}

static bool has_period(const struct facts *facts)
{
	return facts->fate.motion.period > 0;
}

static bool is_periodic(const struct facts *facts)
{
	return fate_is_periodic(facts->fate.kind);
}

static bool has_shift(const struct facts *facts)
{
	return facts->fate.has_shift;
}

static bool has_start(const struct facts *facts)
{
	return facts->fate.kind != FATE_UNKNOWN && facts->fate.kind != FATE_GROWS;
}

static bool repeats_in_place(const struct facts *facts)
{
	return is_periodic(facts) && facts->fate.kind != FATE_MOVES;
}

static bool has_apgcode(const struct facts *facts)
{
	return is_periodic(facts) && facts->infobox.isotropic;
}

static bool has_shape(const struct facts *facts)
{
	return facts->shape;
}

static bool has_catalysts(const struct facts *facts)
{
	return facts->catalysts.count > 0;
}

static bool has_settled(const struct facts *facts)
{
	return facts->has_settled;
}

static bool leaves_objects(const struct facts *facts)
{
	return facts->object_count > 0;
}

/* When a fact is undecided. */

static bool fate_undecided(const struct facts *facts)
{
	return facts->fate.kind == FATE_UNKNOWN;
}

/* Its fate is unknown, or its period does not fit in 63 bits. */
static bool period_undecided(const struct facts *facts)
{
	return !has_period(facts);
}

/* What repeats in a bounded world may or may not be an object of the plane. */
static bool apgcode_undecided(const struct facts *facts)
{
	return fate_undecided(facts) || (is_periodic(facts) && facts->world->edge != EDGE_NONE);
}

static bool census_undecided(const struct facts *facts)
{
	return !facts->has_settled;
}

static bool shape_undecided(const struct facts *facts)
{
	return has_cells(facts) && !facts->shape;
}

#define AT(member) offsetof(struct facts, member)

const struct fact fact_table[] = {
	{"name", GROUP_HEADER, TYPE_NAME, AT(name), has_name, NULL},
	{"generation", GROUP_HEADER, TYPE_INTEGER, AT(generation), NULL, NULL},

	{"population", GROUP_MEASURE, TYPE_COUNT, AT(measure.population), NULL, NULL},
	{"top", GROUP_MEASURE, TYPE_INTEGER, AT(measure.box.top), has_cells, NULL},
	{"left", GROUP_MEASURE, TYPE_INTEGER, AT(measure.box.left), has_cells, NULL},
	{"rows", GROUP_MEASURE, TYPE_INTEGER, AT(measure.box.rows), has_cells, NULL},
	{"columns", GROUP_MEASURE, TYPE_INTEGER, AT(measure.box.columns), has_cells, NULL},

	{"fate", GROUP_FATE, TYPE_FATE, AT(fate.kind), NULL, fate_undecided},
	{"start", GROUP_FATE, TYPE_INTEGER, AT(fate.start), has_start, fate_undecided},
	{"period", GROUP_FATE, TYPE_INTEGER, AT(fate.motion.period), has_period, period_undecided},
	{"down", GROUP_FATE, TYPE_INTEGER, AT(fate.motion.down), has_shift, fate_undecided},
	{"right", GROUP_FATE, TYPE_INTEGER, AT(fate.motion.right), has_shift, fate_undecided},
	{"final", GROUP_FATE, TYPE_INTEGER, AT(fate.population), has_start, fate_undecided},

	{"mod", GROUP_INFOBOX, TYPE_INTEGER, AT(infobox.mod), has_apgcode, apgcode_undecided},
	{"minpop", GROUP_INFOBOX, TYPE_INTEGER, AT(infobox.least_population), is_periodic,
     fate_undecided},
	{"maxpop", GROUP_INFOBOX, TYPE_INTEGER, AT(infobox.greatest_population), is_periodic,
     fate_undecided},
	{"heat", GROUP_INFOBOX, TYPE_HUNDREDTHS, AT(infobox.heat), is_periodic, fate_undecided},
	{"volatility", GROUP_INFOBOX, TYPE_HUNDREDTHS, AT(infobox.volatility), repeats_in_place,
     fate_undecided},
	{"minrule", GROUP_INFOBOX, TYPE_RULE, AT(infobox.least_rule), has_apgcode, apgcode_undecided},
	{"maxrule", GROUP_INFOBOX, TYPE_RULE, AT(infobox.greatest_rule), has_apgcode,
     apgcode_undecided},
	{"apgcode", GROUP_INFOBOX, TYPE_CODE, AT(infobox.code), has_apgcode, apgcode_undecided},

	{"number", GROUP_HEADER, TYPE_INTEGER, AT(number), NULL, NULL},
	{"shape", GROUP_SHAPE, TYPE_SHAPE, AT(shape), has_shape, shape_undecided},
	{"catalysts", GROUP_CATALYSTS, TYPE_INTEGER, AT(catalysts.count), NULL, NULL},
	{"recovery", GROUP_CATALYSTS, TYPE_INTEGER, AT(catalysts.recovery), has_catalysts, NULL},
	{"outcome", GROUP_CENSUS, TYPE_OUTCOME, AT(outcome), leaves_objects, census_undecided},
	{"objects", GROUP_CENSUS, TYPE_INTEGER, AT(object_count), has_settled, census_undecided},
	{"has", GROUP_CENSUS, TYPE_CODES, AT(outcome), leaves_objects, census_undecided},
	{0},
};

const struct fact *fact_named(const char *name, size_t length, struct error *error)
{
	char names[sizeof error->text] = "";

	for (const struct fact *fact = fact_table; fact->name; fact++)
		if (strlen(fact->name) == length && memcmp(fact->name, name, length) == 0)
			return fact;
	for (const struct fact *fact = fact_table; fact->name; fact++)
		snprintf(names + strlen(names), sizeof names - strlen(names), " %s", fact->name);
	fail(error, 0, "'%.*s' is not one of the keys:%s", (int)lesser((int64_t)length, 20), name,
	     names);
	return NULL;
}

bool parse_keys(const char *text, struct keys *keys, struct error *error)
{
	keys->count = 0;
	do {
		const size_t length = strcspn(text, ",");
		const struct fact *const fact = fact_named(text, length, error);

		if (!fact)
			return false;
		if (fact->type == TYPE_CODES)
			return fail(error, 0, "%s is only for conditions; outcome has all the codes",
			            fact->name);
		if (keys->count == MOST_KEYS)
			return fail(error, 0, "there may be at most %d keys", MOST_KEYS);
		keys->at[keys->count++] = fact;
		text += length;
	} while (scan_prefix(&text, ","));
	return true;
}
