#include "stat.h"

#include "tool/tool.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

/* The columns that each group adds. To add one, name it here and print it below, in its place. */
static const char *const basic_names[] = {"name", "generation", "population", "top",
                                          "left", "rows",       "columns",    NULL};
static const char *const fate_names[] = {"fate", "start", "period", "down", "right", "final", NULL};
static const char *const fact_names[] = {"mod",     "minpop",  "maxpop",  "heat", "volatility",
                                         "minrule", "maxrule", "apgcode", NULL};

static bool is_first_column(const char *const *name)
{
	return name == basic_names;
}

static void print_header(enum columns columns)
{
	static const char *const *const groups[] = {[COLUMNS_BASIC] = basic_names,
	                                            [COLUMNS_FATE] = fate_names,
	                                            [COLUMNS_IDENTIFY] = fact_names};

	for (enum columns group = COLUMNS_BASIC; group <= columns; group++)
		for (const char *const *name = groups[group]; *name; name++)
			printf("%s%s", is_first_column(name) ? "" : "\t", *name);
	putchar('\n');
}

/* Each of these three prints the next column: its value, or "-" if that does not apply. */
static void print_text(struct table *table, bool applies, const char *text)
{
	const char *const *const name = table->next_name++;
	const char *const value = applies ? text : "-";

	assert(*name);
	if (table->layout == LAYOUT_LONG) {
		printf("%-12s%s\n", *name, value);
		return;
	}
	if (!is_first_column(name))
		putchar('\t');
	fputs(value, stdout);
}

static void print_number(struct table *table, bool applies, int64_t value)
{
	char text[24];

	*put_integer(text, value) = '\0';
	print_text(table, applies, text);
}

static void print_decimal(struct table *table, bool applies, int64_t hundredths)
{
	char text[32];

	snprintf(text, sizeof text, "%" PRId64 ".%02d", hundredths / 100, (int)(hundredths % 100));
	print_text(table, applies, text);
}

void start_row(struct table *table)
{
	if (table->layout == LAYOUT_WITH_HEADER && !table->has_rows)
		print_header(table->columns);
	if (table->layout == LAYOUT_LONG && table->has_rows)
		putchar('\n');
	table->has_rows = true;
}

void end_row(const struct table *table)
{
	if (table->layout != LAYOUT_LONG)
		putchar('\n');
	check_output();
}

void print_basic_columns(struct table *table, const char *name, int64_t generation,
                         struct measure measure)
{
	const struct box box = measure.box;
	const bool has_cells = box.rows > 0;
	char population[COUNT_TEXT_SIZE];

	table->next_name = basic_names;
	print_text(table, *name != '\0', name);
	print_number(table, true, generation);
	print_text(table, true, count_format(measure.population, population));
	print_number(table, has_cells, box.top);
	print_number(table, has_cells, box.left);
	print_number(table, has_cells, box.rows);
	print_number(table, has_cells, box.columns);
}

void print_fate_columns(struct table *table, struct fate fate)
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
	if (fate.kind == FATE_GROWS && table->columns != COLUMNS_IDENTIFY)
		fate = (struct fate){.kind = FATE_UNKNOWN};
	const bool repeats = fate.kind == FATE_DIES || fate_is_periodic(fate.kind);
	const bool has_start = repeats || fate.kind == FATE_SETTLES;

	table->next_name = fate_names;
	print_text(table, true, names[fate.kind]);
	print_number(table, has_start, fate.start);
	print_number(table, fate.motion.period > 0, fate.motion.period);
	print_number(table, repeats, fate.motion.down);
	print_number(table, repeats, fate.motion.right);
	print_number(table, has_start, fate.population);
}

void print_fact_columns(struct table *table, const struct fate *fate, const struct facts *facts)
{
	const bool periodic = fate_is_periodic(fate->kind), isotropic = periodic && facts->isotropic;
	char rule[RULE_TEXT_SIZE];

	table->next_name = fact_names;
	print_number(table, isotropic, facts->mod);
	print_number(table, periodic, facts->least_population);
	print_number(table, periodic, facts->greatest_population);
	print_decimal(table, periodic, facts->heat);
	print_decimal(table, periodic && fate->kind != FATE_MOVES, facts->volatility);
	print_text(table, isotropic, isotropic ? rule_format(facts->least_rule, rule) : "");
	print_text(table, isotropic, isotropic ? rule_format(facts->greatest_rule, rule) : "");
	print_text(table, isotropic, facts->code);
}
