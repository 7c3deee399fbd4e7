/*
 * Writes a search as plain clauses, in the DIMACS format that every SAT solver reads. It shares no
 * code with our solver. The clauses of a cell are the rule's prime implicates.
 *
 * usage: cnf GENERATIONS MARGIN <FRAME                      for an ancestor
 *        cnf PERIOD DOWN RIGHT ROWS COLUMNS C1|D2+ RULE     for a pattern that repeats
 *        cnf PERIOD DOWN RIGHT MOST <GIVEN                  for a completion of at most MOST cells
 *
 * GIVEN is two frames of one bounded world: the given cells of the first generation, and those that
 * are free there. For a rotor, of period 3 or more, it is a frame for each generation.
 *
 * In the second form the period must be a power of a prime. Mirrored cells share a variable. The
 * first row must be used, and without symmetry the first column too, so that no shifted copy is
 * searched.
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
static bool repeats, mirrored;
static struct point shift;
static long variables;

/* For a completion, the cell or variable of each place in each generation. */
static int64_t *given;
static int64_t most_cells;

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
	if (repeats && time == generations)
		return cell_at(0, row - shift.row, column - shift.column);
	if (mirrored)
		column = lesser(column, region.columns - 1 - column);
	if (row < 0 || row >= region.rows || column < 0 || column >= region.columns)
		return DEAD;
	if (time == generations)
		return grid_get(&target, row, column) ? LIVE : DEAD;
	const int64_t place = (time * region.rows + row) * region.columns + column;

	return given ? given[place] : 1 + place;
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

/* Some cell of the box must live at some time. */
static long put_used(struct box box, bool print)
{
	for (int time = 0; time < generations && print; time++)
		for (int64_t i = 0; i < box.rows * box.columns; i++)
			printf("%ld ", (long)cell_at(time, i / box.columns, i % box.columns));
	if (print)
		puts("0");
	return 1;
}

/* Prints a variable or its opposite. A dead cell is a variable too, which is set to false. */
static void put_literal(int64_t cell, long dead, int sign)
{
	printf("%ld ", sign * (cell == DEAD ? dead : (long)cell));
}

/* The pattern must not be back after a fraction of the period. It adds variables for that. */
static long put_full_period(bool print)
{
	const struct box box = box_grown(region, generations);
	const long dead = ++variables;
	int prime = 2;

	while (generations % prime && prime < generations)
		prime++;
	if (generations % prime || shift.row % prime || shift.column % prime)
		return 0;
	variables += (long)(box.rows * box.columns);
	for (long i = 0; i < variables - dead && print; i++) {
		const int64_t row = box.top + i / box.columns, column = box.left + i % box.columns;

		for (int sign = -1; sign <= 1; sign += 2) {
			put_literal(cell_at(0, row, column), dead, sign);
			put_literal(cell_at(generations / prime, row + shift.row / prime,
			                    column + shift.column / prime),
			            dead, sign);
			printf("%ld 0\n", -(dead + 1 + i));
		}
	}
	for (long differs = dead + 1; differs <= variables && print; differs++)
		printf("%ld ", differs);
	if (print)
		printf("0\n%ld 0\n", -dead);
	return 2 * (variables - dead) + 2;
}

/* A sequential counter: a new variable says that the cells so far have more than k live ones. */
static long put_population_limit(bool print)
{
	int64_t most = most_cells;
	long count = 0, previous = 0;

	for (int64_t i = 0; i < area_of(region); i++)
		most -= given[i] == LIVE;
	for (int64_t i = 0; i < area_of(region); i++) {
		if (given[i] <= 0)
			continue;
		const long first = variables + 1, cell = (long)given[i];

		variables += most + 1;
		count += 2 + (previous ? 2 * most + 1 : 0);
		if (print)
			printf("%ld %ld 0\n%ld 0\n", -cell, first, -variables);
		for (long k = 0; k <= most && previous && print; k++) {
			printf("%ld %ld 0\n", -(previous + k), first + k);
			if (k < most)
				printf("%ld %ld %ld 0\n", -cell, -(previous + k), first + k + 1);
		}
		previous = first;
	}
	return count;
}

static long put_all(bool print)
{
	const int64_t ring =
		frame.edge == EDGE_NONE ? greater(1, greater(llabs(shift.row), llabs(shift.column))) : 0;
	const int64_t end = mirrored ? (region.columns + 1) / 2 : region.columns + ring;
	long count = 0;

	variables = (long)(generations * region.rows * region.columns);
	if (given && most_cells >= 0)
		count += put_population_limit(print);
	if (repeats && !given)
		count += put_full_period(print) + put_used((struct box){0, 0, 1, region.columns}, print);
	if (repeats && !given && !mirrored)
		count += put_used((struct box){0, 0, region.rows, 1}, print);
	for (int time = 0; time < generations; time++) {
		for (int64_t row = -ring; row < region.rows + ring; row++) {
			for (int64_t column = -ring; column < end; column++) {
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

static void read_ancestor_problem(int64_t margin)
{
	struct error error = {0};

	need(frame_read(&(struct frame_input){.read = read_input, .from = stdin}, &frame, &error),
	     "a frame");
	region = box_grown(world_extent(&frame), frame.edge == EDGE_NONE ? margin : 0);
	need(grid_reset(&target, region.rows, region.columns), "memory");
	for (struct walk walk = walk_start(&frame, EVERYWHERE, &error); walk_next(&walk);)
		grid_add(&target, walk.span.row - region.top, walk.span.column - region.left,
		         walk.span.bits);
}

static void read_repeating_problem(char **words)
{
	repeats = true;
	frame.edge = EDGE_NONE;
	shift = (struct point){strtol(words[0], NULL, 10), strtol(words[1], NULL, 10)};
	region = (struct box){0, 0, strtol(words[2], NULL, 10), strtol(words[3], NULL, 10)};
	mirrored = strcmp(words[4], "D2+") == 0;
	need(mirrored || strcmp(words[4], "C1") == 0, "the symmetry");
	need(rule_parse(words[5], strlen(words[5]), &frame.rule, &(struct error){0}), "the rule");
}

static void read_completion_problem(char **words)
{
	struct frame_input input = {.read = read_input, .from = stdin};
	struct world frames[32] = {{0}};
	int count = 0;

	while (count < (int)LENGTH(frames) && frame_read(&input, &frames[count], &(struct error){0}))
		count++;
	repeats = true;
	shift = (struct point){strtol(words[0], NULL, 10), strtol(words[1], NULL, 10)};
	most_cells = strtol(words[2], NULL, 10);
	frame = (struct world){.rule = frames->rule, .edge = EDGE_NONE};
	region = world_bounds(frames);
	given = calloc((size_t)(generations * area_of(region)), sizeof *given);
	need(given && count >= 2, "the given cells");
	for (int64_t i = 0; i < area_of(region); i++) {
		const struct point cell = box_cell(region, i);
		unsigned lives = 0;

		for (int time = 0; time < count; time++)
			lives |= (unsigned)grid_get(&frames[time].grid, cell.row, cell.column) << time;
		for (int time = 0; time < generations; time++) {
			const int64_t place = time * area_of(region) + i,
						  known = lives >> time & 1 ? LIVE : DEAD;

			if (count > 2)
				given[place] = lives == 0 || lives == low_bits(count) ? 1 + i : known;
			else
				given[place] = time > 0 || lives & 2 ? 1 + place : known;
		}
	}
	while (count > 0)
		world_free(&frames[--count]);
}

int main(int argc, char **argv)
{
	need(argc == 3 || argc == 5 || argc == 8, "usage");
	generations = (int)strtol(argv[1], NULL, 10);
	if (argc == 3)
		read_ancestor_problem(strtol(argv[2], NULL, 10));
	else if (argc == 5)
		read_completion_problem(argv + 2);
	else
		read_repeating_problem(argv + 2);
	find_forbidden();
	const long clauses = put_all(false);

	printf("p cnf %ld %ld\n", variables, clauses);
	put_all(true);
	return 0;
}
