#include "world.h"

#include <string.h>

const char *const edge_names[] = {"dead", "wrap", "none", NULL};

bool world_reset(struct world *world, enum edge edge, int64_t rows, int64_t columns,
                 struct error *error)
{
	world->edge = edge;
	world->cells.count = 0;
	world->is_tree = false;
	if (edge == EDGE_NONE)
		return check_plane_rule(world->rule, 0, error);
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

void world_sort(struct world *world)
{
	cells_sort(&world->cells);
}

struct box world_bounds(const struct world *world)
{
	if (world->edge == EDGE_NONE)
		return EVERYWHERE;
	return (struct box){0, 0, world->grid.rows, world->grid.columns};
}

static struct box grid_box(const struct grid *grid)
{
	struct box box = {0};

	for (int64_t row = 0; row < grid->rows; row++) {
		for (int64_t column = 0; column < grid->columns; column += 64) {
			const struct span span = {row, column, grid_row(grid, row)[column / 64]};

			if (span.bits)
				box = box_union(box, span_box(span));
		}
	}
	return box;
}

struct box world_box(const struct world *world)
{
	if (world->is_tree)
		return world->measure.box;
	return world->edge == EDGE_NONE ? cells_box(&world->cells) : grid_box(&world->grid);
}

struct box world_extent(const struct world *world)
{
	return world->edge == EDGE_NONE ? world_box(world) : world_bounds(world);
}

static size_t grid_words(const struct grid *grid)
{
	return (size_t)grid->rows * grid->stride;
}

int64_t world_population(const struct world *world)
{
	int64_t population = 0;

	if (world->is_tree)
		return count_capped(world->measure.population);
	if (world->edge == EDGE_NONE)
		return cells_population(&world->cells);
	for (size_t i = 0; i < grid_words(&world->grid); i++)
		population += count_bits(world->grid.words[i]);
	return population;
}

struct count world_count(const struct world *world)
{
	return world->is_tree ? world->measure.population
	                      : (struct count){0, (uint64_t)world_population(world)};
}

bool world_is_long_list(const struct world *world, int64_t cells)
{
	if (world->edge != EDGE_NONE || world->is_tree)
		return false;
	/* A span holds at most 64 cells, so a short list need not be counted. */
	return world->cells.count > (uint64_t)cells / 64 && world_population(world) > cells;
}

void world_free(struct world *world)
{
	grid_free(&world->grid);
	cells_free(&world->cells);
	tree_reset(&world->tree);
}
