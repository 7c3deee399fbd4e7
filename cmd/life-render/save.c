#include "render.h"

#include <inttypes.h>
#include <stdio.h>

void put_name(const char *label, const struct world *world)
{
	char name[NAME_SIZE];

	name_readable(name, world->name);
	if (*name)
		printf("%s%s\n", label, name);
}

/*
 * Golly has no true B0, but imitates it by inverting the cells. If a full neighbourhood dies, it
 * must invert them in every other generation. Its HashLife cannot, and only that reads macrocells.
 * Nor can the algorithm that runs History rules.
 */
void note_b0(const struct world *world, enum golly_file file)
{
	const bool full_survives = rule_lives(&world->rule, NEIGHBOURHOODS - 1);
	static bool noted;

	if (noted || !rule_lives(&world->rule, 0))
		return;
	if (file == MACROCELL && !full_survives)
		note("-f rle", "Golly's HashLife refuses this B0 rule, so Golly will not open this file");
	else if (file == HISTORY_RLE && !full_survives)
		note("it without --mark",
		     "Golly refuses the History form of this B0 rule, so it will not open this file");
	else
		note("", "Golly only imitates a B0 rule, so it will run this file differently");
	noted = true;
}

void put_golly_rule(const struct world *world, bool history)
{
	const struct size size = box_size(world_bounds(world));
	char rule[RULE_TEXT_SIZE];

	if (history && rule_equal(world->rule, RULE_CONWAY))
		fputs("LifeHistory", stdout);
	else
		printf("%s%s", rule_format(world->rule, rule), history ? "History" : "");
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
	return world_tree(world) && advise(error, "-f mc, or --view");
}
