#include "save.h"

#include <inttypes.h>
#include <stdio.h>

void put_name(const char *label, const struct world *world)
{
	if (*world->name)
		printf("%s%s\n", label, world->name);
}

void put_golly_rule(const struct world *world)
{
	const struct size size = box_size(world_bounds(world));
	static bool noted;
	char rule[RULE_TEXT_SIZE];

	if (rule_lives(&world->rule, 0) && !noted) {
		note("", "Golly only imitates a B0 rule, so it will run this file differently");
		noted = true;
	}
	fputs(rule_format(world->rule, rule), stdout);
	if (world->edge != EDGE_NONE)
		printf(":%c%" PRId64 ",%" PRId64, world->edge == EDGE_WRAP ? 'T' : 'P', size.columns,
		       size.rows);
	putchar('\n');
}

struct point golly_corner(const struct world *world)
{
	const struct size size = box_size(world_bounds(world));

	return (struct point){-(size.rows / 2), -(size.columns / 2)};
}

bool advise_on_listing(const struct world *world, struct error *error)
{
	return world_is_tree(world) && advise(error, "-f mc, or --view");
}
