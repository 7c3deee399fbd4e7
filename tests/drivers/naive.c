#include "naive.h"

#include "rule/spelling.h"
#include "world/walk.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

long comparisons;

int below(int limit)
{
	static uint64_t state = 1;

	state = state * 6364136223846793005 + 1442695040888963407;
	return (int)((state >> 33) % (unsigned)limit);
}

void give_up(const char *what)
{
	printf("failed: %s\n", what);
	exit(1);
}

/* Conway's, or else any from a family: by counts, by shapes, by fewer neighbours, or by nothing. */
struct rule some_rule(enum edge edge)
{
	static const unsigned neighbours[] = {MOORE, MOORE, VON_NEUMANN, HEXAGONAL};
	const int family = below(8);
	struct rule rule = {{0}};
	int classes[2][9];

	if (family > 4)
		return RULE_CONWAY;
	for (int i = 0; i < 18; i++)
		classes[i / 9][i % 9] = below(1 << 13);
	for (unsigned cells = edge == EDGE_NONE; cells < NEIGHBOURHOODS; cells++) {
		const int count = count_bits(cells & neighbours[family % 4]),
				  self = (cells & SELF_BIT) != 0;
		const bool empty = edge == EDGE_NONE && !count && !self;

		rule_set(&rule, cells,
		         family == 4
		             ? below(2)
		             : !empty && classes[self][count] >> (family == 1 ? shape_of(cells) : 0) & 1);
	}
	return rule;
}

unsigned char *cell(const struct naive *naive, int row, int column)
{
	return naive->cells + (size_t)row * (size_t)naive->columns + column;
}

struct naive soup(int rows, int columns, int margin, enum edge edge, struct rule rule)
{
	const struct naive naive = {
		rows, columns, 0, 0, edge, rule, calloc((size_t)rows, (size_t)columns)};

	need(naive.cells, "memory");
	for (int row = margin; row < rows - margin; row++)
		for (int column = margin; column < columns - margin; column++)
			*cell(&naive, row, column) = below(5) < 2;
	return naive;
}

static int alive(const struct naive *naive, int row, int column)
{
	if (row >= 0 && row < naive->rows && column >= 0 && column < naive->columns)
		return *cell(naive, row, column);
	return naive->edge == EDGE_WRAP && *cell(naive, (row + naive->rows) % naive->rows,
	                                         (column + naive->columns) % naive->columns);
}

void naive_advance(struct naive *naive, int64_t generations)
{
	for (; generations > 0; generations--) {
		struct naive next = *naive;

		next.cells = calloc((size_t)naive->rows, (size_t)naive->columns);
		need(next.cells, "memory");
		for (int row = 0; row < naive->rows; row++) {
			for (int column = 0; column < naive->columns; column++) {
				unsigned cells = 0;

				for (int i = 0; i < 9; i++)
					cells =
						cells << 1 | (unsigned)alive(naive, row + i / 3 - 1, column + i % 3 - 1);
				*cell(&next, row, column) = rule_lives(&naive->rule, cells);
			}
		}
		free(naive->cells);
		naive->cells = next.cells;
	}
}

void to_world(const struct naive *naive, struct world *world)
{
	struct error error = {0};

	world->rule = naive->rule;
	need(world_reset(world, naive->edge, naive->rows, naive->columns, &error), error.text);
	for (int row = 0; row < naive->rows; row++)
		for (int column = 0; column < naive->columns; column++)
			if (*cell(naive, row, column))
				need(world_add(world, (struct span){naive->top + row, naive->left + column, 1},
				               &error),
				     error.text);
}

void compare(const struct naive *naive, const struct world *world, const char *what)
{
	struct error error = {0};
	int64_t missing = 0;
	char rule[RULE_TEXT_SIZE];

	for (int i = 0; i < naive->rows * naive->columns; i++)
		missing += naive->cells[i];
	for (struct walk walk = walk_start(world, EVERYWHERE, &error); walk_next(&walk);) {
		for (uint64_t bits = walk.span.bits; bits; bits &= bits - 1) {
			const int64_t row = walk.span.row - naive->top;
			const int64_t column = walk.span.column + lowest_bit(bits) - naive->left;
			const bool right = row >= 0 && row < naive->rows && column >= 0 &&
			                   column < naive->columns && *cell(naive, (int)row, (int)column);

			missing += right ? -1 : 1;
		}
	}
	if (missing || failed(&error)) {
		printf("differs: %dx%d, edge %s, %s, generation %" PRId64 ", %s\n", naive->rows,
		       naive->columns, edge_names[naive->edge], rule_format(naive->rule, rule),
		       world->generation, what);
		exit(1);
	}
	comparisons++;
}
