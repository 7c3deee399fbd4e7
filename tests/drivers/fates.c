/*
 * Tests the analysis of fates against a naive stepper, on seeded random scenes. The objects that it
 * finds, each run alone and then put together, must be the frame at every generation from its
 * lifespan until long after the proof, and must not be the frame one generation before.
 */
#include "cells/apgcode.h"
#include "cells/flip.h"
#include "cells/points.h"
#include "fate/analysis.h"
#include "fate/objects.h"
#include "naive.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 4096, LIMIT = 2500, LONG_AFTER = 400, LONGEST_PERIOD = 64 };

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
static long scenes, ships_set_aside, ships_put_back, harmless_passes;

static void require(bool holds, const char *what, int64_t age)
{
	if (!holds || failed(&error)) {
		printf("scene %ld, generation %" PRId64 ": %s\n", scenes, age, error.text);
		give_up(what);
	}
}

static int compare_points(const void *first, const void *second)
{
	const struct point *const a = first, *const b = second;

	return a->row != b->row ? order(a->row, b->row) : order(a->column, b->column);
}

static void sort(struct points *points)
{
	if (points->count)
		qsort(points->at, points->count, sizeof *points->at, compare_points);
}

static bool equal(struct points *a, struct points *b)
{
	sort(a);
	sort(b);
	return a->count == b->count &&
	       (!a->count || memcmp(a->at, b->at, a->count * sizeof *a->at) == 0);
}

static void append(struct points *to, const struct points *from, struct point shift)
{
	for (size_t i = 0; i < from->count; i++)
		points_add(to,
		           (struct point){from->at[i].row + shift.row, from->at[i].column + shift.column},
		           &error);
}

/* Each live cell sets its bit in the nine neighbourhoods that it is in. No scene spans SIDE. */
static void step(struct points *points)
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

static void run_alone(struct cluster object, struct phases *phases)
{
	const struct motion motion = phases->motion = object.shape->motion;
	struct points shifted = {0};

	need(motion.period <= LONGEST_PERIOD, "a short period");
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

/* The time is counted from the proof, and may be negative. */
static void add_object(struct points *to, const struct phases *phases, int64_t time)
{
	const int64_t periods = floor_divide(time, phases->motion.period);

	append(to, &phases->at[time - periods * phases->motion.period],
	       motion_shift(phases->motion, periods));
}

static void check_corners(const struct clusters *objects, const struct phases *phases, int64_t ago)
{
	struct points cells = {0};

	for (size_t i = 0; i < objects->count; i++) {
		analysis->moved.count = 0;
		add_cluster_cells_at(&analysis->moved, objects->at[i], -ago, &analysis->sandbox);
		const struct point corner = box_corner(cells_box(&analysis->moved));
		struct box box = {0};

		cells.count = 0;
		add_object(&cells, &phases[i], -ago);
		for (size_t j = 0; j < cells.count; j++)
			box = box_union(box, (struct box){cells.at[j].row, cells.at[j].column, 1, 1});
		require(corner.row == box.top && corner.column == box.left, "an object's corner", ago);
	}
	free(cells.at);
}

static void check_period(const int64_t populations[LONG_AFTER], int64_t claimed)
{
	int64_t period = 1;

	while (period < LONG_AFTER / 2 &&
	       memcmp(populations, populations + period, LONG_AFTER / 2 * sizeof *populations) != 0)
		period++;
	require(period == claimed, "the population's least period", period);
}

static void check_objects(const struct points *scene)
{
	const struct lifespan lifespan =
		find_lifespan(&analysis->replay, &analysis->run, &analysis->clusters);
	const int64_t proved = analysis->run.age;
	struct clusters objects = {0};
	struct points real = {0}, predicted = {0};
	int64_t populations[LONG_AFTER];

	split_clusters(&analysis->prover, &analysis->clusters, &objects);
	struct phases *const phases = calloc(objects.count + 1, sizeof *phases);

	need(phases, "memory");
	for (size_t i = 0; i < objects.count; i++)
		run_alone(objects.at[i], &phases[i]);
	check_corners(&objects, phases, proved - lifespan.age);
	append(&real, scene, (struct point){0});
	for (int64_t age = 0; age < proved + LONG_AFTER; age++, step(&real)) {
		if (age < lifespan.age - 1)
			continue;
		predicted.count = 0;
		for (size_t i = 0; i < objects.count; i++)
			add_object(&predicted, &phases[i], age - proved);
		const bool same = equal(&real, &predicted);

		require(same || age < lifespan.age, "the objects are the frame", age);
		require(!same || age != lifespan.age - 1, "the objects are not yet the frame", age);
		require(age != lifespan.age || (int64_t)real.count == lifespan.population,
		        "the final population", age);
		if (age >= proved)
			populations[age - proved] = (int64_t)real.count;
		comparisons++;
	}
	check_period(populations, lifespan.population_period);
	for (size_t i = 0; i < objects.count * (LONGEST_PERIOD + 1); i++)
		free(phases[i / (LONGEST_PERIOD + 1)].at[i % (LONGEST_PERIOD + 1)].at);
	free(phases);
	free(objects.at);
	free(real.at);
	free(predicted.at);
}

/* With ships set aside and put back, the run must still have the right cells at each check. */
static void check_run(const struct points *scene, const struct world *world, int64_t generations)
{
	struct run *const run = &analysis->run;
	struct points real = {0}, stored = {0};
	struct cells cells = {0};

	append(&real, scene, (struct point){0});
	run_start(run, &world->cells);
	while (run->age + CHECK_INTERVAL <= generations) {
		const size_t ships = run->ships.count;

		run_advance(run, CHECK_INTERVAL);
		ships_set_aside += run->ships.count > ships;
		ships_put_back += run->ships.count < ships;
		for (int i = 0; i < CHECK_INTERVAL; i++)
			step(&real);
		run_store(run, &cells);
		points_from_cells(&stored, &cells, &error);
		require(equal(&real, &stored), "the cells of the run", run->age);
		require(run->history.samples[run->history.count - 1] == (int32_t)real.count,
		        "the population of the run", run->age);
	}
	free(real.at);
	free(stored.at);
	cells_free(&cells);
}

/* Adds the scene's cells to the world, and leaves each of them in the scene once. */
static void to_list(struct points *scene, struct world *world)
{
	for (size_t i = 0; i < scene->count; i++)
		world_add(world, span_of_cell(scene->at[i]), &error);
	world_sort(world);
	points_from_cells(scene, &world->cells, &error);
}

/* Checks a scene, and empties it. Returns whether it settled within the limit. */
static bool check(struct points *scene)
{
	struct world world = {.rule = rule, .edge = EDGE_NONE};

	scenes++;
	to_list(scene, &world);
	const bool settled = settle(analysis, &world, LIMIT, true) == OUTCOME_SETTLED;

	if (settled) {
		check_objects(scene);
		check_run(scene, &world, analysis->run.age);
	}
	world_free(&world);
	free(scene->at);
	*scene = (struct points){0};
	return settled;
}

static void place_soup(struct points *scene, int side, struct point corner)
{
	for (int i = 0; i < side * side; i++)
		if (below(2))
			points_add(scene, (struct point){corner.row + i / side, corner.column + i % side},
			           &error);
}

static void place(struct points *scene, const char *code, unsigned flips, struct point corner)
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
static void aim(struct points *scene, const char *code, unsigned flips, struct point target,
                int generations)
{
	struct points ship = {0};

	place(&ship, code, flips, (struct point){0});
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

static struct point near_origin(int distance)
{
	return (struct point){below(2 * distance + 1) - distance, below(2 * distance + 1) - distance};
}

static unsigned any_flips(void)
{
	return (unsigned)below(ORIENTATIONS);
}

static bool soups(struct points *scene)
{
	static const char *const rules[] = {"B3/S23", "B3/S23", "B36/S23", "B3/S2-i34q", "B2-a/S12"};
	const char *const text = rules[below(LENGTH(rules))];

	need(rule_parse(text, strlen(text), &rule, &error), text);
	place_soup(scene, 8 + below(9), near_origin(100));
	return check(scene);
}

/* They hit or miss each other narrowly, often after some have been set aside. */
static bool crossing_ships(struct points *scene)
{
	const int generations = 100 + below(400);

	for (int ships = 2 + below(2); ships > 0; ships--)
		aim(scene, below(2) ? GLIDER : LWSS, any_flips(), near_origin(8), generations);
	return check(scene);
}

/* Half the time the two go the same way. */
static bool fast_behind_slow(struct points *scene)
{
	const int generations = 100 + below(300);
	const unsigned flips = any_flips();

	aim(scene, COPPERHEAD, flips, near_origin(8), generations);
	aim(scene, LWSS, flips ^ (below(2) ? FLIP_UP_DOWN : 0), near_origin(8), generations);
	return check(scene);
}

static bool ash_in_lane(struct points *scene)
{
	place_soup(scene, 10, (struct point){0});
	aim(scene, GLIDER, any_flips(), near_origin(30), 200 + below(600));
	aim(scene, GLIDER, any_flips(), near_origin(15), -40 - below(40));
	return check(scene);
}

static bool near_misses(struct points *scene)
{
	static const char *const targets[] = {BLOCK, PENTADECATHLON, PENTADECATHLON, PULSAR};

	place(scene, targets[below(LENGTH(targets))], any_flips(), (struct point){0});
	aim(scene, below(3) ? GLIDER : LWSS, any_flips(), near_origin(14), 100);
	return check(scene);
}

/* The sides of a long line move out at a cell a generation, and catch a ship that was set aside. */
static bool light_speed(struct points *scene)
{
	struct world world = {.rule = rule, .edge = EDGE_NONE};

	for (int column = -150; column < 150; column++)
		points_add(scene, (struct point){0, column}, &error);
	place(scene, GLIDER, any_flips(), (struct point){-60 - below(16), 0});
	to_list(scene, &world);
	settle(analysis, &world, 0, false); /* only to set the rule */
	check_run(scene, &world, 128);
	world_free(&world);
	free(scene->at);
	return true;
}

/*
 * The first generation, by the naive stepper, in which the parts are not together what each is
 * alone; or 0 if there is none so soon. It adds them to the scene, and frees them.
 */
static int time_of_reaction(struct points *parts, int count, int generations, struct points *scene)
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

/*
 * A convoy of ships passes a row of objects, or another convoy, long after the limit. That must be
 * proved harmless if, and only if, it is. Returns true, since either outcome is right.
 */
static bool late_passes(struct points *scene)
{
	static const char *const codes[] = {GLIDER, LWSS,  COPPERHEAD,    GLIDER,
	                                    BLOCK,  BLOCK, PENTADECATHLON};
	static const int arrivals[] = {400, 460, -200}; /* the last has already gone by */
	const char *const ship = codes[below(2)], *const other = codes[below(LENGTH(codes))];
	const unsigned flips = any_flips(), other_flips = any_flips();
	struct points parts[2] = {{0}};
	struct world world = {.rule = rule, .edge = EDGE_NONE};
	const struct point lane = near_origin(11);

	aim(&parts[1], other, other_flips, (struct point){0}, 400);
	for (size_t i = 0; i < LENGTH(arrivals); i++)
		if (i == 0 || below(2))
			aim(&parts[0], ship, flips, lane, arrivals[i]);
	const bool unharmed = !time_of_reaction(parts, 2, 900, scene);

	scenes++;
	to_list(scene, &world);
	/* Ships that fly side by side may react at once, and then settle. */
	if (settle(analysis, &world, 16, true) != OUTCOME_SETTLED)
		require(!unharmed, "a harmless pass is proved", 0);
	else if (!unharmed)
		check_objects(scene);
	harmless_passes += unharmed;
	world_free(&world);
	free(scene->at);
	return true;
}

/* Whether the part, by the naive stepper, runs in the scene for so long just as it does alone. */
static bool is_undisturbed(const struct points *scene, const struct points *part, int64_t period)
{
	struct points parts[2] = {{0}}, unused = {0};

	append(&parts[0], part, (struct point){0});
	for (size_t i = 0; i < scene->count; i++)
		if (!bsearch(&scene->at[i], part->at, part->count, sizeof *part->at, compare_points))
			points_add(&parts[1], scene->at[i], &error);
	require(part->count + parts[1].count == scene->count, "an object's cells are the frame's", 0);
	const bool unharmed = !time_of_reaction(parts, 2, (int)period, &unused);

	free(unused.at);
	return unharmed;
}

/* No block or glider that is undisturbed may be left among the cells that are no object. */
static void check_none_missed(const struct points *scene, const struct points *rest)
{
	static const struct point block[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
	static const struct point glider[] = {{0, 0}, {1, 1}, {2, -1}, {2, 0}, {2, 1}};

	for (size_t i = 0; i < 2 * rest->count; i++) {
		const struct point *const shape = i % 2 ? glider : block;
		const size_t count = i % 2 ? LENGTH(glider) : LENGTH(block);
		struct point cells[LENGTH(glider)];
		bool present = true;

		for (size_t j = 0; j < count; j++) {
			cells[j] = point_moved(rest->at[i / 2], shape[j]);
			present &=
				bsearch(&cells[j], rest->at, rest->count, sizeof *cells, compare_points) != NULL;
		}
		const struct points part = {cells, .count = count};

		require(!present || !is_undisturbed(scene, &part, i % 2 ? 4 : 1), "no object is missed", 0);
	}
}

/* A soup part of the way to its end. Its objects and the rest, put together, must be its cells. */
static bool present(struct points *scene)
{
	struct world world = {.rule = rule, .edge = EDGE_NONE};
	struct points part = {0}, together = {0}, rest = {0};
	struct objects objects;

	scenes++;
	place_soup(scene, 24, near_origin(100));
	for (int age = below(300); age > 0; age--)
		step(scene);
	to_list(scene, &world);
	analysis->options.generations = PRESENT_GENERATIONS;
	require(find_present_objects(analysis, &world, &objects), "an answer", 0);
	const bool has_rest = objects.count && !objects.at[objects.count - 1].motion.period;

	for (size_t i = 0; i < objects.count - has_rest; i++) {
		points_from_cells(&part, object_cells(analysis, i, 0), &error);
		append(&together, &part, (struct point){0});
		if (has_rest) /* else some may be about to collide */
			require(is_undisturbed(scene, &part, objects.at[i].motion.period), "an object lasts",
			        0);
	}
	points_from_cells(&rest, &analysis->rest, &error);
	require(has_rest == (rest.count > 0), "the rest is listed", 0);
	append(&together, &rest, (struct point){0});
	require(equal(&together, scene), "the objects and the rest are the frame", 0);
	check_none_missed(scene, &rest);
	world_free(&world);
	free(part.at);
	free(together.at);
	free(rest.at);
	free(scene->at);
	return true;
}

/* The least distance, in rows or columns, from a cell of one set to a cell of the other. */
static int64_t distance(const struct points *a, const struct points *b)
{
	int64_t least = INT64_MAX;

	for (size_t i = 0; i < a->count * b->count; i++) {
		const struct point shift = shift_between(a->at[i / b->count], b->at[i % b->count]);

		least = lesser(least, greater(imaxabs(shift.row), imaxabs(shift.column)));
	}
	return least;
}

/* The scene, as it stands, must be split into just these two parts. */
static void check_split(struct points *scene, struct points parts[2])
{
	struct world world = {.rule = rule, .edge = EDGE_NONE};
	struct points cells = {0};
	struct objects objects;

	to_list(scene, &world);
	analysis->options.generations = PRESENT_GENERATIONS;
	require(find_present_objects(analysis, &world, &objects) && objects.count == 2, "two parts", 0);
	for (size_t i = 0; i < 2; i++) {
		require(objects.at[i].motion.period, "no cells are left over", 0);
		points_from_cells(&cells, object_cells(analysis, i, 0), &error);
		require(equal(&cells, &parts[motion_shifts(objects.at[i].motion)]), "a part's cells", 0);
	}
	world_free(&world);
	free(cells.at);
}

/*
 * A ship is about to hit an object that has several islands in some phase. A glider must be told
 * from it until their cells touch. The sparks of an LWSS need a cell more.
 */
static bool arrivals(struct points *scene)
{
	static const char *const targets[] = {BLOCK_ON_TABLE, CARRIER,        BEACON,
	                                      PULSAR,         PENTADECATHLON, QUEEN_BEE_SHUTTLE};
	const bool is_glider = below(3);
	struct points parts[2] = {{0}}, copies[2] = {{0}};

	scenes++;
	place(&parts[0], targets[below(LENGTH(targets))], any_flips(), (struct point){0});
	aim(&parts[1], is_glider ? GLIDER : LWSS, any_flips(), near_origin(4), 200);
	for (int i = 0; i < 2; i++)
		append(&copies[i], &parts[i], (struct point){0});
	const int reaction = time_of_reaction(copies, 2, 300, scene);

	scene->count = 0;
	for (int i = 0, age = reaction - 1 - below(below(2) ? 3 : 40); i < 2; i++) {
		for (int time = 0; time < age; time++)
			step(&parts[i]);
		append(scene, &parts[i], (struct point){0});
	}
	const bool is_checked = reaction && distance(&parts[0], &parts[1]) >= (is_glider ? 2 : 3);

	if (is_checked)
		check_split(scene, parts);
	free(parts[0].at);
	free(parts[1].at);
	free(scene->at);
	return is_checked;
}

/* The definition of a trend's period, tried on every sample. */
static int64_t naive_period(const int32_t *samples, int window)
{
	for (int period = 1; 2 * period <= window; period++) {
		const int lag = 3 * period <= window ? period : 1;
		bool holds = true;

		for (int i = 0; i + lag + period <= window; i++)
			holds &=
				samples[i + period] - samples[i] == samples[i + lag + period] - samples[i + lag];
		if (holds)
			return period;
	}
	return 0;
}

/* Not a scene, but a population that grows by an amount for each phase, perhaps with one slip. */
static bool trends(struct points *scene)
{
	const int period = 1 + below(12), window = below(60), slip = below(2 * window + 1);
	const bool same_gains = below(2);
	struct history history = {0};
	int starts[12] = {0}, gains[12] = {0};

	(void)scene;
	for (int phase = 0; phase < period; phase++) {
		starts[phase] = below(3);
		gains[phase] = same_gains && phase ? gains[0] : below(3);
	}
	for (int i = 0; i <= window; i++)
		history_add(&history, starts[i % period] + i / period * gains[i % period] + (i == slip),
		            &error);
	require(history_trend(&history, (size_t)window).period == naive_period(history.samples, window),
	        "the period of a trend", window);
	history_free(&history);
	return true;
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		bool (*scene)(struct points *scene);
		int count;
	} kinds[] = {
		{"soups", soups, 150},
		{"crossing", crossing_ships, 150},
		{"overtaking", fast_behind_slow, 60},
		{"lanes", ash_in_lane, 100},
		{"misses", near_misses, 250},
		{"light", light_speed, 12},
		{"trends", trends, 20000},
		{"present", present, 300},
		{"arrivals", arrivals, 500},
		{"passes", late_passes, 600},
	};
	long settled = 0;

	rule = RULE_CONWAY;
	analysis = analysis_new((struct analysis_options){LIMIT, .max_population = 2000}, &error);
	need(analysis, error.text);
	for (size_t i = 0; i < LENGTH(kinds); i++)
		for (int n = 0; argc == 2 && strcmp(argv[1], kinds[i].name) == 0 && n < kinds[i].count; n++)
			settled += kinds[i].scene(&(struct points){0});
	analysis_free(analysis);
	need(10 * settled > 8 * scenes, "most scenes settle within the limit");
	printf("settled %ld aside %ld back %ld harmless %ld\n", settled, ships_set_aside,
	       ships_put_back, harmless_passes);
	return 0;
}
