/* The table of facts, and when each applies. life-stat(1) says what they mean. */
#include "facts.h"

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

#define AT(member) offsetof(struct facts, member)

const struct fact fact_table[] = {
	{"name", GROUP_HEADER, TYPE_NAME, AT(name), has_name},
	{"generation", GROUP_HEADER, TYPE_INTEGER, AT(generation), NULL},

	{"population", GROUP_MEASURE, TYPE_COUNT, AT(measure.population), NULL},
	{"top", GROUP_MEASURE, TYPE_INTEGER, AT(measure.box.top), has_cells},
	{"left", GROUP_MEASURE, TYPE_INTEGER, AT(measure.box.left), has_cells},
	{"rows", GROUP_MEASURE, TYPE_INTEGER, AT(measure.box.rows), has_cells},
	{"columns", GROUP_MEASURE, TYPE_INTEGER, AT(measure.box.columns), has_cells},

	{"fate", GROUP_FATE, TYPE_FATE, AT(fate.kind), NULL},
	{"start", GROUP_FATE, TYPE_INTEGER, AT(fate.start), has_start},
	{"period", GROUP_FATE, TYPE_INTEGER, AT(fate.motion.period), has_period},
	{"down", GROUP_FATE, TYPE_INTEGER, AT(fate.motion.down), has_shift},
	{"right", GROUP_FATE, TYPE_INTEGER, AT(fate.motion.right), has_shift},
	{"final", GROUP_FATE, TYPE_INTEGER, AT(fate.population), has_start},

	{"mod", GROUP_INFOBOX, TYPE_INTEGER, AT(infobox.mod), has_apgcode},
	{"minpop", GROUP_INFOBOX, TYPE_INTEGER, AT(infobox.least_population), is_periodic},
	{"maxpop", GROUP_INFOBOX, TYPE_INTEGER, AT(infobox.greatest_population), is_periodic},
	{"heat", GROUP_INFOBOX, TYPE_HUNDREDTHS, AT(infobox.heat), is_periodic},
	{"volatility", GROUP_INFOBOX, TYPE_HUNDREDTHS, AT(infobox.volatility), repeats_in_place},
	{"minrule", GROUP_INFOBOX, TYPE_RULE, AT(infobox.least_rule), has_apgcode},
	{"maxrule", GROUP_INFOBOX, TYPE_RULE, AT(infobox.greatest_rule), has_apgcode},
	{"apgcode", GROUP_INFOBOX, TYPE_CODE, AT(infobox.code), has_apgcode},
	{0},
};
