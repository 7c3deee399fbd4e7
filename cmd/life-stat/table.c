#include "table.h"

#include "tool/tool.h"

#include <stdio.h>

static bool is_column(const struct table *table, const struct fact *fact)
{
	return fact->name && fact->group <= table->last_group;
}

/* Prints a field of a tab-separated line, and what follows it. */
static void print_field(const struct table *table, const struct fact *fact, const char *text)
{
	fputs(text, stdout);
	putchar(is_column(table, fact + 1) ? '\t' : '\n');
}

void print_row(struct table *table, const struct facts *facts)
{
	char buffer[FACT_TEXT_SIZE];

	if (table->layout == LAYOUT_WITH_HEADER && !table->has_rows)
		for (const struct fact *fact = fact_table; is_column(table, fact); fact++)
			print_field(table, fact, fact->name);
	if (table->layout == LAYOUT_LONG && table->has_rows)
		putchar('\n');
	table->has_rows = true;
	for (const struct fact *fact = fact_table; is_column(table, fact); fact++) {
		const char *const value = fact_text(fact, facts, buffer);

		if (table->layout == LAYOUT_LONG)
			printf("%-12s%s\n", fact->name, value);
		else
			print_field(table, fact, value);
	}
	check_output();
}
