/*
 * Writes the search for a frame's ancestor as plain clauses, in the DIMACS format that every SAT
 * solver reads. It shares no code with life-unstep. The clauses of a cell are the rule's prime
 * implicates.
 *
 * usage: cnf GENERATIONS MARGIN <FRAME
 */
#include "frame/frame.h"
#include "naive.h"
#include "world/walk.h"

#include <stdlib.h>

enum { CELLS = 10, RESULT = 1 << 9, ALL = (1 << CELLS) - 1 };

/* Known cells. A variable is a number from 1. */
enum { DEAD = 0, LIVE = -1 };

/* Some of a neighbourhood's nine cells and its result, with values that cannot all hold. */
struct forbidden {
	unsigned cells, values;
};

static struct forbidden forbidden[59049];
static size_t forbidden_count;
static struct world frame;
static struct box region;
static struct grid target;
static int generations;

static bool is_forbidden(unsigned cells, unsigned values)
{
	const unsigned others = ALL & ~cells;

	for (unsigned rest = others;; rest = (rest - 1) & others) {
		const unsigned all = (values & cells) | rest;

		if (rule_lives(&frame.rule, all % RESULT) == (all >= RESULT))
			return false;
		if (!rest)
			return true;
	}
}

/* Finds those from which no cell can be left out: the rule's prime implicates. */
static void find_forbidden(void)
{
	for (unsigned cells = 1; cells <= ALL; cells++) {
		for (unsigned values = 0; values <= ALL; values++) {
			bool is_least = !(values & ~cells) && is_forbidden(cells, values);

			for (int i = 0; i < CELLS && is_least; i++)
				is_least = !(cells >> i & 1) || !is_forbidden(cells ^ 1U << i, values);
			if (is_least)
				forbidden[forbidden_count++] = (struct forbidden){cells, values};
		}
	}
}

static int64_t cell_at(int time, int64_t row, int64_t column)
{
	if (frame.edge == EDGE_WRAP) {
		row = floor_modulo(row, region.rows);
		column = floor_modulo(column, region.columns);
	}
	if (row < 0 || row >= region.rows || column < 0 || column >= region.columns)
		return DEAD;
	if (time == generations)
		return grid_get(&target, row, column) ? LIVE : DEAD;
	return 1 + (time * region.rows + row) * region.columns + column;
}

/* Returns how many clauses the cells need. It leaves out what the known cells settle. */
static long put_clauses(const int64_t cells[CELLS], bool print)
{
	long count = 0;

	for (const struct forbidden *it = forbidden; it < forbidden + forbidden_count; it++) {
		bool possible = true;

		for (int i = 0; i < CELLS; i++)
			if ((it->cells >> i & 1) && cells[i] <= 0)
				possible &= (cells[i] == LIVE) == (it->values >> i & 1);
		count += possible;
		for (int i = 0; i < CELLS && possible && print; i++)
			if ((it->cells >> i & 1) && cells[i] > 0)
				printf("%ld ", (long)(it->values >> i & 1 ? -cells[i] : cells[i]));
		if (possible && print)
			puts("0");
	}
	return count;
}

static long put_all(bool print)
{
	const int ring = frame.edge == EDGE_NONE;
	long count = 0;

	for (int time = 0; time < generations; time++) {
		for (int64_t row = -ring; row < region.rows + ring; row++) {
			for (int64_t column = -ring; column < region.columns + ring; column++) {
				int64_t cells[CELLS];

				for (int i = 0; i < 9; i++)
					cells[8 - i] = cell_at(time, row + i / 3 - 1, column + i % 3 - 1);
				cells[9] = cell_at(time + 1, row, column);
				count += put_clauses(cells, print);
			}
		}
	}
	return count;
}

static size_t read_input(void *file, char *bytes, size_t count)
{
	return fread(bytes, 1, count, file);
}

int main(int argc, char **argv)
{
	struct error error = {0};

	need(argc == 3, "usage");
	need(frame_read(&(struct frame_input){.read = read_input, .from = stdin}, &frame, &error),
	     "a frame");
	generations = (int)strtol(argv[1], NULL, 10);
	region =
		box_grown(world_extent(&frame), frame.edge == EDGE_NONE ? strtol(argv[2], NULL, 10) : 0);
	need(grid_reset(&target, region.rows, region.columns), "memory");
	for (struct walk walk = walk_start(&frame, EVERYWHERE, &error); walk_next(&walk);)
		grid_add(&target, walk.span.row - region.top, walk.span.column - region.left,
		         walk.span.bits);
	find_forbidden();
	printf("p cnf %ld %ld\n", (long)(generations * region.rows * region.columns), put_all(false));
	put_all(true);
	return 0;
}
