/*
 * Tests the analysis of fates against a naive stepper, on seeded random scenes. The objects that it
 * finds, each run alone and then put together, must be the frame at every generation from its
 * lifespan until long after the proof, and must not be the frame one generation before.
 */
#include "scenes.h"

enum { LIMIT = 2500, LONG_AFTER = 400 };

static long ships_set_aside, ships_put_back, harmless_passes;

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

/*
 * No change that starts in the run's box may come near a ship that is set aside, by the next check.
 */
static void check_gap(const struct run *run)
{
	const struct box reached = box_grown(run->box, CHECK_INTERVAL + NEAR);

	for (size_t i = 0; i < run->ships.count && run->box.rows; i++)
		require(!box_overlap(cluster_reach(run->ships.at[i]), reached).rows, "the gap", run->age);
}

/* With ships set aside and put back, the run must still have the right cells at each check. */
static void check_run(const struct points *scene, const struct world *world, int64_t generations)
{
	struct run *const run = &analysis->run;
	struct points real = {0}, stored = {0};
	struct cells cells = {0};

	append(&real, scene, (struct point){0});
	run_start(run, &world->cells);
	while (run->age < generations) {
		const size_t ships = run->ships.count;
		const int64_t leg = lesser(CHECK_INTERVAL, generations - run->age);

		run_advance(run, leg);
		check_gap(run);
		ships_set_aside += run->ships.count > ships;
		ships_put_back += run->ships.count < ships;
		for (int i = 0; i < leg; i++)
			step(&real);
		run_store(run, &cells);
		points_from_cells(&stored, &cells, &error);
		require(equal(&real, &stored), "the cells of the run", run->age);
		require(leg < CHECK_INTERVAL ||
		            run->history.samples[run->history.count - 1] == (int32_t)real.count,
		        "the population of the run", run->age);
	}
	free(real.at);
	free(stored.at);
	cells_free(&cells);
}

/* Checks a scene, and empties it. Returns whether it settled within the limit. */
static bool check(struct points *scene)
{
	struct world world = {.rule = rule, .edge = EDGE_NONE};

	scenes++;
	to_list(scene, &world);
	const bool settled = settle(analysis, &world, LIMIT, true) == ENDING_SETTLED;

	if (settled) {
		check_objects(scene);
		check_run(scene, &world, analysis->run.age);
	}
	world_free(&world);
	free(scene->at);
	*scene = (struct points){0};
	return settled;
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

/* Checks only the run of a scene, and empties it. */
static void run_scene(struct points *scene, int64_t generations)
{
	struct world world = {.rule = rule, .edge = EDGE_NONE};

	to_list(scene, &world);
	require(take_pattern(analysis, &world), "the rule is set", 0);
	check_run(scene, &world, generations);
	world_free(&world);
	free(scene->at);
}

/* The sides of a long line move out at a cell a generation, and catch a ship that was set aside. */
static bool light_speed(struct points *scene)
{
	for (int column = -150; column < 150; column++)
		points_add(scene, (struct point){0, column}, &error);
	place(scene, GLIDER, any_flips(), (struct point){-60 - below(32), 0});
	run_scene(scene, 128);
	return true;
}

/*
 * A ship leaves a block on any side. It must be set aside once, and be back for a short last leg.
 */
static bool leaving(struct points *scene)
{
	const struct point centre = near_origin(1000);

	place(scene, BLOCK, 0, centre);
	aim(scene, below(2) ? GLIDER : LWSS, any_flips(), centre, -40);
	run_scene(scene, 6 * CHECK_INTERVAL + 1 + below(CHECK_INTERVAL - 1));
	return true;
}

/* A small ship of period 3 must stay on the tiles, as it is in another phase at each check. */
static bool odd_period(struct points *scene)
{
	static const char text[] = "B2-ek3y/S2ek3enq";

	need(rule_parse(text, strlen(text), &rule, &error), text);
	place(scene, "2y050bo", any_flips(), (struct point){0});
	run_scene(scene, 20 * CHECK_INTERVAL);
	return true;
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
	if (settle(analysis, &world, 16, true) != ENDING_SETTLED)
		require(!unharmed, "a harmless pass is proved", 0);
	else if (!unharmed)
		check_objects(scene);
	harmless_passes += unharmed;
	world_free(&world);
	free(scene->at);
	return true;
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
		{"light", light_speed, 24},
		{"leaving", leaving, 100},
		{"odd", odd_period, 40},
		{"trends", trends, 20000},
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
