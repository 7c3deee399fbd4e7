#include "stat.h"

#include "tool/tool.h"

#include <inttypes.h>
#include <stdio.h>

void print_header(enum columns columns)
{
	fputs("name\tgeneration\tpopulation\ttop\tleft\trows\tcolumns", stdout);
	if (columns >= COLUMNS_FATE)
		fputs("\tfate\tstart\tperiod\tdown\tright\tfinal", stdout);
	if (columns >= COLUMNS_IDENTIFY)
		fputs("\tmod\tminpop\tmaxpop\theat\tvolatility\tminrule\tmaxrule\tapgcode", stdout);
	putchar('\n');
}

/* Each of these three prints a tab, and then the value, or "-" if it does not apply. */
static void print_number(bool applies, int64_t value)
{
	char text[24] = "\t-";

	put_output(text, applies ? (size_t)(put_integer(text + 1, value) - text) : 2);
}

static void print_text(bool applies, const char *text)
{
	printf("\t%s", applies ? text : "-");
}

static void print_decimal(bool applies, int64_t hundredths)
{
	if (applies)
		printf("\t%" PRId64 ".%02d", hundredths / 100, (int)(hundredths % 100));
	else
		fputs("\t-", stdout);
}

void print_basic_columns(const char *name, int64_t generation, struct measure measure)
{
	const struct box box = measure.box;
	const bool has_cells = box.rows > 0;
	char population[COUNT_TEXT_SIZE];

	fputs(*name ? name : "-", stdout);
	print_number(true, generation);
	print_text(true, count_format(measure.population, population));
	print_number(has_cells, box.top);
	print_number(has_cells, box.left);
	print_number(has_cells, box.rows);
	print_number(has_cells, box.columns);
}

void print_fate_columns(struct fate fate, enum columns columns)
{
	static const char *const names[] = {
		[FATE_UNKNOWN] = "unknown",       [FATE_DIES] = "dies",   [FATE_STILL] = "still",
		[FATE_OSCILLATES] = "oscillates", [FATE_MOVES] = "moves", [FATE_SETTLES] = "settles",
		[FATE_GROWS] = "grows",
	};

	/*
	 * Users' scripts may count on --fate having only its six words. So only --identify tells growth
	 * apart.
	 */
	if (fate.kind == FATE_GROWS && columns != COLUMNS_IDENTIFY)
		fate = (struct fate){.kind = FATE_UNKNOWN};
	const bool repeats = fate.kind == FATE_DIES || fate_is_periodic(fate.kind);
	const bool has_start = repeats || fate.kind == FATE_SETTLES;

	print_text(true, names[fate.kind]);
	print_number(has_start, fate.start);
	print_number(fate.motion.period > 0, fate.motion.period);
	print_number(repeats, fate.motion.down);
	print_number(repeats, fate.motion.right);
	print_number(has_start, fate.population);
}

void print_fact_columns(const struct fate *fate, const struct facts *facts)
{
	const bool periodic = fate_is_periodic(fate->kind), isotropic = periodic && facts->isotropic;
	char rule[RULE_TEXT_SIZE];

	print_number(isotropic, facts->mod);
	print_number(periodic, facts->least_population);
	print_number(periodic, facts->greatest_population);
	print_decimal(periodic, facts->heat);
	print_decimal(periodic && fate->kind != FATE_MOVES, facts->volatility);
	print_text(isotropic, isotropic ? rule_format(facts->least_rule, rule) : "");
	print_text(isotropic, isotropic ? rule_format(facts->greatest_rule, rule) : "");
	print_text(isotropic, facts->code);
}
