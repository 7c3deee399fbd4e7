#include "world.h"

#include "bits.h"
#include "character.h"

#include <stdio.h>
#include <string.h>

const char *const edge_names[] = {"dead", "wrap", "none", NULL};

bool world_walk(const struct world *world, struct walk *walk)
{
	if (world->edge == EDGE_NONE) {
		if (walk->next == world->cells.count)
			return false;
		walk->span = world->cells.spans[walk->next++];
		return true;
	}
	const struct grid *const grid = &world->grid;
	const size_t end = (size_t)grid->rows * grid->stride;
	size_t at = walk->next;

	while (at < end && !grid->words[at])
		at++;
	if (at == end)
		return false;
	walk->span = (struct span){(int64_t)(at / grid->stride), (int64_t)(at % grid->stride) * 64,
	                           grid->words[at]};
	walk->next = at + 1;
	return true;
}

bool world_reset(struct world *world, enum edge edge, int64_t rows, int64_t columns,
                 struct error *error)
{
	world->edge = edge;
	world->cells.count = 0;
	if (edge == EDGE_NONE)
		return check_rule(world->rule, edge, 0, error);
	return check_size(rows, columns, 0, error) &&
	       (grid_reset(&world->grid, rows, columns) || fail_memory(error));
}

bool world_add(struct world *world, struct span span, struct error *error)
{
	if (world->edge == EDGE_NONE)
		return cells_add(&world->cells, span) || fail_memory(error);
	if (span.bits)
		grid_add(&world->grid, span.row, span.column, span.bits);
	return true;
}

bool world_set_name(struct world *world, const char *name, struct error *error)
{
	char *to = world->name;

	if (strlen(name) > MAX_NAME)
		return fail(error, 0, "the name is over the limit of %d bytes", MAX_NAME);
	for (const char *at = name; *at;) {
		/* A spreadsheet would take a name that starts with one of =+-@ for a formula. */
		const bool escaped = is_control(at) || strchr(at == name ? " %=+-@" : " %", *at);

		for (size_t left = character_length(at); left > 0; left--, at++) {
			if (escaped)
				to += snprintf(to, sizeof "%XX", "%%%02X", (unsigned char)*at);
			else
				*to++ = *at;
		}
	}
	*to = '\0';
	return true;
}

int64_t world_population(const struct world *world)
{
	int64_t population = 0;

	for (struct walk walk = {0}; world_walk(world, &walk);)
		population += count_bits(walk.span.bits);
	return population;
}

struct box world_box(const struct world *world)
{
	struct box box = {0};

	for (struct walk walk = {0}; world_walk(world, &walk);)
		box = box_union(box, span_box(walk.span));
	return box;
}

void world_free(struct world *world)
{
	grid_free(&world->grid);
	cells_free(&world->cells);
}

bool check_size(int64_t rows, int64_t columns, int64_t line, struct error *error)
{
	return (rows > 0 && columns > 0 && rows <= MAX_AREA / columns) ||
	       fail(error, line, "the size is outside the limit of 1 to 2^32 cells");
}

bool check_place(int64_t row, int64_t column, int64_t line, struct error *error)
{
	return (row >= -MAX_COORDINATE && row <= MAX_COORDINATE && column >= -MAX_COORDINATE &&
	        column <= MAX_COORDINATE) ||
	       fail(error, line, "a coordinate is beyond the limit of +-2^60");
}

bool check_box(struct box box, int64_t line, struct error *error)
{
	return !box.rows ||
	       (check_place(box.top, box.left, line, error) &&
	        check_place(box.top + box.rows - 1, box.left + box.columns - 1, line, error));
}

bool check_population(int64_t population, int64_t line, struct error *error)
{
	return (population >= 0 && population <= MAX_POPULATION) ||
	       fail(error, line, "the pattern is over the limit of 10^8 live cells");
}

bool check_generation(int64_t generation, int64_t line, struct error *error)
{
	return generation >= 0 ||
	       fail(error, line, "the generation is outside the limit of 0 to 2^63-1");
}

bool check_rule(struct rule rule, enum edge edge, int64_t line, struct error *error)
{
	return edge != EDGE_NONE || !(rule.birth & 1) ||
	       fail(error, line, "a B0 rule would fill the plane (try a bounded world)");
}
