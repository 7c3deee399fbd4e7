/*
 * For the drivers of fate/: random scenes of soups, ships and oscillators on the plane, and a naive
 * stepper to run them with.
 */
#ifndef SCENES_H
#define SCENES_H

#include "cells/apgcode.h"
#include "cells/flip.h"
#include "cells/points.h"
#include "fate/analysis.h"
#include "naive.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 4096, LONGEST_PERIOD = 64 };

/* The cells of some apgcodes. */
#define GLIDER            "153"               /* flies diagonally */
#define LWSS              "6frc"              /* flies along a column */
#define COPPERHEAD        "o5995ozes88sezw33" /* likewise, at a fifth of that speed */
#define BLOCK_ON_TABLE    "32qr"
#define CARRIER           "39c"
#define BEACON            "318c"
#define QUEEN_BEE_SHUTTLE "w33z8kqrqk8zzzx33"
#define BLOCK             "33"
#define PENTADECATHLON    "4r4z4r4"
#define PULSAR            "co9nas0san9oczgoldlo0oldlogz1047210127401"

static struct error error;
static struct analysis *analysis;
static struct rule rule;
static long scenes;

static inline void require(bool holds, const char *what, int64_t age)
{
	if (!holds || failed(&error)) {
		printf("scene %ld, generation %" PRId64 ": %s\n", scenes, age, error.text);
		give_up(what);
	}
}

static inline int compare_points(const void *first, const void *second)
{
	const struct point *const a = first, *const b = second;

	return a->row != b->row ? order(a->row, b->row) : order(a->column, b->column);
}

static inline void sort(struct points *points)
{
	if (points->count)
		qsort(points->at, points->count, sizeof *points->at, compare_points);
}

static inline bool equal(struct points *a, struct points *b)
{
	sort(a);
	sort(b);
	return a->count == b->count &&
	       (!a->count || memcmp(a->at, b->at, a->count * sizeof *a->at) == 0);
}

static inline void append(struct points *to, const struct points *from, struct point shift)
{
	for (size_t i = 0; i < from->count; i++)
		points_add(to,
		           (struct point){from->at[i].row + shift.row, from->at[i].column + shift.column},
		           &error);
}

/* Each live cell sets its bit in the nine neighbourhoods that it is in. No scene spans SIDE. */
static inline void step(struct points *points)
{
	static uint16_t neighbourhoods[SIDE][SIDE];
	static struct points touched;

	touched.count = 0;
	for (size_t i = 0; i < points->count; i++) {
		for (int bit = 0; bit < 9; bit++) {
			const struct point centre = {points->at[i].row + bit / 3 - 1,
			                             points->at[i].column + bit % 3 - 1};
			uint16_t *const cells =
				&neighbourhoods[centre.row & (SIDE - 1)][centre.column & (SIDE - 1)];

			if (!*cells)
				points_add(&touched, centre, &error);
			*cells |= (uint16_t)(1 << bit);
		}
	}
	points->count = 0;
	for (size_t i = 0; i < touched.count; i++) {
		const struct point centre = touched.at[i];
		uint16_t *const cells =
			&neighbourhoods[centre.row & (SIDE - 1)][centre.column & (SIDE - 1)];

		if (rule_lives(&rule, *cells))
			points_add(points, centre, &error);
		*cells = 0;
	}
}

/* Each phase of an object, by the naive stepper. */
struct phases {
	struct motion motion;
	struct points at[LONGEST_PERIOD + 1];
};

static inline void run_alone(struct cluster object, struct phases *phases)
{
	const struct motion motion = phases->motion = object.shape->motion;
	struct points shifted = {0};

	need(motion.period <= LONGEST_PERIOD, "a short period");
	for (int64_t time = 0; time <= motion.period; time++)
		phases->at[time].count = 0;
	points_from_cells(&shifted, &object.shape->cells, &error);
	append(&phases->at[0], &shifted, object.corner);
	for (int64_t time = 1; time <= motion.period; time++) {
		append(&phases->at[time], &phases->at[time - 1], (struct point){0});
		step(&phases->at[time]);
	}
	shifted.count = 0;
	append(&shifted, &phases->at[0], motion_shift(motion, 1));
	require(equal(&shifted, &phases->at[motion.period]), "an object repeats alone", 0);
	free(shifted.at);
}

/* The time may be negative. */
static inline void add_object(struct points *to, const struct phases *phases, int64_t time)
{
	const int64_t periods = floor_divide(time, phases->motion.period);

	append(to, &phases->at[time - periods * phases->motion.period],
	       motion_shift(phases->motion, periods));
}

/* Adds the scene's cells to the world, and leaves each of them in the scene once. */
static inline void to_list(struct points *scene, struct world *world)
{
	for (size_t i = 0; i < scene->count; i++)
		world_add(world, span_of_cell(scene->at[i]), &error);
	world_sort(world);
	points_from_cells(scene, &world->cells, &error);
}

static inline void place_soup(struct points *scene, int side, struct point corner)
{
	for (int i = 0; i < side * side; i++)
		if (below(2))
			points_add(scene, (struct point){corner.row + i / side, corner.column + i % side},
			           &error);
}

static inline void place(struct points *scene, const char *code, unsigned flips,
                         struct point corner)
{
	struct apgcode_cursor cursor = {.at = code, .end = code + strlen(code)};
	struct points cells = {0};

	for (int bits; (bits = apgcode_next(&cursor)) >= 0;)
		for (int row = 0; row < BAND_ROWS; row++)
			if (bits >> row & 1)
				points_add(&cells,
				           flip_point((struct point){cursor.top + row, cursor.column - 1},
				                      (struct size){1, 1}, flips),
				           &error);
	for (int phase = below(15); phase > 0; phase--)
		step(&cells);
	append(scene, &cells, corner);
	free(cells.at);
}

/* Places a ship so that it passes about this point after so many generations. */
static inline void aim(struct points *scene, const char *code, unsigned flips, struct point target,
                       int generations)
{
	struct points ship = {0};

	place(&ship, code, flips, (struct point){0});
	need(ship.at, "a ship has cells");
	sort(&ship);
	const struct point before = ship.at[0];

	for (int i = 0; i < 20; i++) /* whole periods of each of our ships */
		step(&ship);
	sort(&ship);
	const struct point after = ship.at[0];

	append(scene, &ship,
	       (struct point){target.row - after.row - (after.row - before.row) * generations / 20,
	                      target.column - after.column -
	                          (after.column - before.column) * generations / 20});
	free(ship.at);
}

static inline struct point near_origin(int distance)
{
	return (struct point){below(2 * distance + 1) - distance, below(2 * distance + 1) - distance};
}

static inline unsigned any_flips(void)
{
	return (unsigned)below(ORIENTATIONS);
}

/*
 * The first generation, by the naive stepper, in which the parts are not together what each is
 * alone; or 0 if there is none so soon. It adds them to the scene, and frees them.
 */
static inline int time_of_reaction(struct points *parts, int count, int generations,
                                   struct points *scene)
{
	struct points real = {0}, predicted = {0};
	int reaction = 0;

	for (int i = 0; i < count; i++)
		append(scene, &parts[i], (struct point){0});
	append(&real, scene, (struct point){0});
	for (int age = 1; age <= generations && !reaction; age++) {
		step(&real);
		predicted.count = 0;
		for (int i = 0; i < count; i++) {
			step(&parts[i]);
			append(&predicted, &parts[i], (struct point){0});
		}
		reaction = equal(&real, &predicted) ? 0 : age;
	}
	for (int i = 0; i < count; i++)
		free(parts[i].at);
	free(real.at);
	free(predicted.at);
	return reaction;
}

/* The least distance, in rows or columns, from a cell of one set to a cell of the other. */
static inline int64_t distance(const struct points *a, const struct points *b)
{
	int64_t least = INT64_MAX;

	for (size_t i = 0; i < a->count * b->count; i++) {
		const struct point shift = shift_between(a->at[i / b->count], b->at[i % b->count]);

		least = lesser(least, greater(imaxabs(shift.row), imaxabs(shift.column)));
	}
	return least;
}

#endif
