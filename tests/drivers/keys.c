/*
 * Compares the keys `catalysts`, `recovery` and `shape` with their definitions, carried out cell by
 * cell. usage: keys catalysts|shapes COUNT. It prints how many frames had a catalyst, or a shape.
 */
#include "cells/apgcode.h"
#include "facts/facts.h"
#include "naive.h"
#include "step/step.h"
#include "world/edit.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { STANDING = 10, LONGEST_RUN = 24, LONGEST_TEXT = 8192 };

static struct error error;

static const char *value(const struct naive *naive, const char *key, struct fact_finder *finder)
{
	static struct world world;
	static char buffer[FACT_TEXT_SIZE];
	const struct fact *const fact = fact_named(key, strlen(key), &error);

	to_world(naive, &world);
	struct facts facts = facts_start(&world, 1);

	need(facts_work_out(&facts, fact->group, finder), error.text);
	return fact_text(fact, &facts, buffer);
}

static void expect(const struct naive *naive, const char *key, const char *text,
                   struct fact_finder *finder)
{
	const char *const got = value(naive, key, finder);

	if (strcmp(got, text) != 0)
		printf("%s is %s and not %s\n", key, got, text);
	need(strcmp(got, text) == 0, key);
}

/* Catalysts. Cells are indices into the naive world, and never reach its walls. */

/* The 3x3 square around a cell, of just the cells that are in the group, or just the others. */
static unsigned part_of_square(const struct naive *naive, const unsigned char *cells,
                               const int *groups, int group, bool inside, int at)
{
	unsigned square = 0;

	for (int i = 0; i < 9; i++) {
		const int near = at + (i / 3 - 1) * naive->columns + i % 3 - 1;

		square = square << 1 | (cells[near] && (groups[near] == group) == inside);
	}
	return square;
}

static void flood(const struct naive *naive, int *groups, int group, int at)
{
	if (!naive->cells[at] || groups[at])
		return;
	groups[at] = group;
	for (int i = 0; i < 25; i++)
		flood(naive, groups, group, at + (i / 5 - 2) * naive->columns + i % 5 - 2);
}

/* The generation at which the group stands again, or -1. `history` has each generation's cells. */
static int recovery(const struct naive *naive, unsigned char *const *history, const int *groups,
                    int group, int limit)
{
	bool stands[LONGEST_RUN + STANDING];
	int part = INT_MAX; /* when it first takes part */

	memset(stands, true, sizeof stands);
	for (int at = naive->columns + 1; at < (naive->rows - 1) * naive->columns - 1; at++) {
		const unsigned own = part_of_square(naive, history[0], groups, group, true, at);
		const bool is_body = groups[at] == group;

		if (!own)
			continue;
		if (rule_lives(&naive->rule, own) != is_body)
			return -1;
		for (int age = 1; age < limit + STANDING; age++) {
			const unsigned others =
				part_of_square(naive, history[age - 1], groups, group, false, at);

			stands[age] &= history[age][at] == is_body;
			if (age < part && history[age][at] != (is_body || rule_lives(&naive->rule, others)))
				part = age;
		}
	}
	for (int age = part; age <= limit; age++)
		if (!memchr(stands + age, false, STANDING))
			return age;
	return -1;
}

/* Draws the cells of an apgcode of one band, turned or mirrored in any way. */
static void draw(const struct naive *naive, const char *code, int top, int left, int flips)
{
	for (int i = 0; code[i]; i++) {
		for (int j = 0; j < 4; j++) {
			const int a = flips & 1 ? 3 - j : j, b = flips & 2 ? 3 - i : i;

			*cell(naive, top + (flips & 4 ? b : a), left + (flips & 4 ? a : b)) |=
				(strchr(APGCODE_DIGITS, code[i]) - APGCODE_DIGITS) >> j & 1;
		}
	}
}

/* A glider, a traffic light to be, or a few cells that soon die; and still lifes around that. */
static void make_parts(struct naive parts[2], struct rule rule, int margin)
{
	static const char *const lifes[] = {"33", "178c", "178c", "178c", "356", "696", "2596", "bd"};
	static const char *const active[] = {"153",  "153", "232", "7",  "727",
	                                     "1246", "f1",  "3c3", "11", "1111111"};
	const int blocks = below(4) ? 0 : 20; /* a row of them is one group, wider than a word */
	const int rows = 2 * margin + 4, left = margin + (blocks ? 48 + below(14) : 0);

	for (int i = 0; i < 2; i++)
		parts[i] = soup(rows, rows + 4 * blocks, rows, EDGE_NONE, rule);
	draw(&parts[0], active[below(LENGTH(active))], margin, left, below(8));
	for (int i = 0; i < blocks; i++)
		draw(&parts[1], "33", margin + 6, margin + 3 * i, 0);
	for (int count = 1 + below(3) - blocks / 20; count > 0; count--) {
		const int near = below(13) - 6, far = (4 + below(4)) * (below(2) ? 1 : -1),
				  turned = below(2);

		draw(&parts[1], lifes[below(LENGTH(lifes))], margin + (turned ? near : far),
		     left + (turned ? far : near), below(8));
	}
}

/*
 * Whether the engine shows that the still lifes have changed the course of things, and are there.
 */
static bool is_promising(const struct naive parts[2])
{
	static struct engine *engine;
	static struct world alone, lifes, together;

	engine = engine ? engine : engine_new((struct engine_options){0}, &error);
	to_world(&parts[0], &alone);
	to_world(&parts[1], &lifes);
	world_copy(&together, &alone, &error);
	world_combine(&together, &lifes, COMBINE_OR, &error);
	engine_step(engine, &together, LONGEST_RUN, &error);
	engine_step(engine, &alone, LONGEST_RUN, &error);
	world_combine(&alone, &lifes, COMBINE_OR, &error);
	need(!failed(&error), error.text);
	return world_combines_to_nothing(&lifes, &together, COMBINE_MINUS, &error) &&
	       !world_same_cells(&alone, &together, &error);
}

/* Few scenes have a catalyst, and the naive model is slow. So most others are passed over. */
static struct naive scene(struct rule rule, int margin)
{
	for (struct naive parts[2];; free(parts[0].cells)) {
		make_parts(parts, rule, margin);
		const bool is_taken = below(200) == 0 || is_promising(parts);

		for (int i = 0; is_taken && i < parts[0].rows * parts[0].columns; i++)
			parts[0].cells[i] |= parts[1].cells[i];
		free(parts[1].cells);
		if (is_taken)
			return parts[0];
	}
}

static bool check_catalysts(struct fact_finder *finder)
{
	const int limit = LONGEST_RUN - below(1 + below(LONGEST_RUN));
	struct rule rule = RULE_CONWAY;

	for (int changes = below(2) * 6; changes > 0; changes--)
		rule_set(&rule, (unsigned)(1 + below(NEIGHBOURHOODS - 1)), below(2));
	struct naive naive = scene(rule, limit + STANDING + 14), later = naive;
	const size_t area = (size_t)naive.rows * (size_t)naive.columns;
	unsigned char *history[LONGEST_RUN + STANDING];
	int *const groups = calloc(area, sizeof *groups);
	int count = 0, last = -1;
	char text[16];

	need(groups, "memory");
	naive.top = below(100) - 80;
	naive.left = below(100) - 80;
	history[0] = naive.cells;
	for (int age = 1; age < limit + STANDING; age++) {
		later.cells = malloc(area);
		need(later.cells, "memory");
		memcpy(later.cells, history[age - 1], area);
		naive_advance(&later, 1);
		history[age] = later.cells;
	}
	for (int at = 0; at < (int)area; at++) {
		if (!naive.cells[at] || groups[at])
			continue;
		flood(&naive, groups, at, at);
		const int age = recovery(&naive, history, groups, at, limit);

		count += age >= 0;
		last = (int)greater(last, age);
	}
	finder->catalyst_generations = limit;
	snprintf(text, sizeof text, "%d", count);
	expect(&naive, "catalysts", text, finder);
	snprintf(text, sizeof text, "%d", last);
	expect(&naive, "recovery", count ? text : "-", finder);
	for (int age = 0; age < limit + STANDING; age++)
		free(history[age]);
	free(groups);
	return count > 0;
}

/* Shapes. */

/* The naive world's two corner cells are live, so that it is its own box. */
static void write_code(const struct naive *naive, int flips, char *to)
{
	const int rows = flips & 4 ? naive->columns : naive->rows;
	const int columns = flips & 4 ? naive->rows : naive->columns;

	for (int top = 0; top < rows; top += 5) {
		int gap = 0;

		for (int column = 0; column < columns; column++) {
			int digit = 0;

			for (int row = top; row < top + 5 && row < rows; row++) {
				const int a = flips & 1 ? rows - 1 - row : row;
				const int b = flips & 2 ? columns - 1 - column : column;

				digit |= *(flips & 4 ? cell(naive, b, a) : cell(naive, a, b)) << (row - top);
			}
			for (; digit && gap >= 4; gap -= (int)lesser(gap, 39)) {
				*to++ = 'y';
				*to++ = APGCODE_DIGITS[lesser(gap, 39) - 4];
			}
			if (digit && gap)
				*to++ = " 0wx"[gap];
			if (digit)
				*to++ = APGCODE_DIGITS[digit];
			gap = digit ? 0 : gap + 1;
		}
		*to++ = top + 5 < rows ? 'z' : '\0';
	}
}

static bool check_shape(struct fact_finder *finder)
{
	const int side = below(2) ? 8 : 150, rarity = 1 + below(2) * below(200);
	struct naive naive = soup(1 + below(side), 1 + below(side), 0, EDGE_NONE, some_rule(EDGE_NONE));
	char best[LONGEST_TEXT], text[LONGEST_TEXT];

	for (int i = 0; i < naive.rows * naive.columns; i++)
		naive.cells[i] &= !below(rarity);
	naive.cells[0] = naive.cells[naive.rows * naive.columns - 1] = 1;
	naive.top = below(200) - 100;
	naive.left = below(200) - 100;
	write_code(&naive, 0, best);
	for (int flips = 1; flips < 8; flips++) {
		write_code(&naive, flips, text);
		if (strlen(text) < strlen(best) || (strlen(text) == strlen(best) && strcmp(text, best) < 0))
			memcpy(best, text, strlen(text) + 1);
	}
	expect(&naive, "shape", best, finder);
	free(naive.cells);
	return true;
}

int main(int argc, char **argv)
{
	static struct fact_finder finder;
	long found = 0;

	need(argc == 3, "usage");
	finder = finder_start(-1, &error);
	for (long count = strtol(argv[2], NULL, 10); count > 0; count--)
		found += argv[1][0] == 'c' ? check_catalysts(&finder) : check_shape(&finder);
	printf("%ld\n", found);
	return 0;
}
