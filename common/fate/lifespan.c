#include "run.h"

#include "base/array.h"

#include <assert.h>

/* After the start, the first snapshot is at this age, and each later one at 1.5 times the last. */
enum { FIRST_SNAPSHOT = 128 };

void replay_follow(struct replay *replay, struct run *run)
{
	struct snapshot *const snapshots = replay->snapshots;

	if (!run->age) {
		replay->snapshot_count = 0;
	} else if (run->age <
	           greater(FIRST_SNAPSHOT, snapshots[replay->snapshot_count - 1].age / 2 * 3)) {
		return;
	} else if (replay->snapshot_count == SNAPSHOTS) {
		const struct snapshot oldest = snapshots[1];

		memmove(&snapshots[1], &snapshots[2], (SNAPSHOTS - 2) * sizeof *snapshots);
		snapshots[--replay->snapshot_count] = oldest; /* its memory is used again */
	}
	struct snapshot *const snapshot = &snapshots[replay->snapshot_count++];

	snapshot->age = run->age;
	run_store(run, &snapshot->cells);
}

/* Makes a group of each run of clusters with equal motion, and adds up its populations. */
static bool make_groups(struct replay *replay, const struct clusters *clusters)
{
	size_t table = 0;

	replay->group_count = 0;
	for (struct group group = {0}; next_group(clusters, &group);) {
		const struct cluster *const first = group.at;
		const size_t count = group.count, period = (size_t)group.motion.period;

		if (!RESERVE(replay->infos, replay->info_capacity, replay->group_count + 1) ||
		    !RESERVE(replay->groups, replay->group_capacity, replay->group_count + 1) ||
		    !RESERVE(replay->populations, replay->population_capacity, table + period))
			return false;
		if (replay->group_count == replay->groups_made)
			replay->groups[replay->groups_made++] = (struct tiles){0};
		replay->infos[replay->group_count++] =
			(struct group_info){first, count, (int64_t)period, table};
		for (size_t phase = 0; phase < period; phase++, table++) {
			replay->populations[table] = 0;
			for (size_t i = 0; i < count; i++)
				replay->populations[table] += first[i].shape->populations[phase];
		}
	}
	return true;
}

static int64_t predicted_population(const struct replay *replay, int64_t ago)
{
	int64_t population = 0;

	for (size_t i = 0; i < replay->group_count; i++) {
		const struct group_info group = replay->infos[i];

		population += replay->populations[group.table + (size_t)floor_modulo(-ago, group.period)];
	}
	return population;
}

/* The age just after the last sample of the population that differs from the prediction. */
static int64_t earliest_possible_age(const struct replay *replay, const struct run *run)
{
	for (size_t i = run->history.count; i-- > 0;) {
		const int64_t age = (int64_t)i * SAMPLE_INTERVAL;

		if (run->history.samples[i] != predicted_population(replay, run->age - age))
			return age + 1;
	}
	return 0;
}

static void load_real_pattern(struct replay *replay, const struct sandbox *sandbox, int64_t age)
{
	const struct snapshot *snapshot = &replay->snapshots[replay->snapshot_count - 1];

	assert(replay->snapshot_count > 0 && replay->snapshots[0].age == 0);
	while (snapshot->age > age)
		snapshot--;
	load_tiles(sandbox, &replay->real, &snapshot->cells);
	advance_tiles(sandbox, &replay->real, age - snapshot->age);
}

static void load_prediction(struct replay *replay, struct sandbox *sandbox, int64_t ago)
{
	for (size_t i = 0; i < replay->group_count; i++) {
		const struct group_info group = replay->infos[i];

		replay->cells.count = 0;
		for (size_t j = 0; j < group.count; j++)
			add_cluster_cells_at(&replay->cells, group.first[j], -ago, sandbox);
		load_tiles(sandbox, &replay->groups[i], &replay->cells);
	}
}

/*
 * Steps the real pattern and the prediction side by side. A match need not last: a ship may disturb
 * an oscillator for a moment as it passes. But from the age `apart` on no clusters are near each
 * other, so a match there lasts for ever.
 */
static int64_t compare_from(struct replay *replay, const struct run *run, int64_t age,
                            int64_t apart)
{
	struct sandbox *const sandbox = run->prover->sandbox;
	int64_t lifespan = age;

	load_real_pattern(replay, sandbox, age);
	load_prediction(replay, sandbox, run->age - age);
	for (; age < run->age && !failed(sandbox->error); age++) {
		if (!tiles_equal_union(&replay->real, replay->groups, replay->group_count))
			lifespan = age + 1;
		else if (age >= apart)
			break;
		advance_tiles(sandbox, &replay->real, 1);
		for (size_t i = 0; i < replay->group_count; i++)
			advance_tiles(sandbox, &replay->groups[i], 1);
	}
	return lifespan;
}

/*
 * It is enough to compare as many generations as the periods of the groups add up to. That is
 * because this many values in a row of a sum of periodic sequences decide all its later values.
 */
static bool population_has_period(const struct replay *replay, int64_t period)
{
	int64_t values = 0;

	for (size_t i = 0; i < replay->group_count; i++)
		values += replay->infos[i].period;
	for (int64_t ago = 0; ago < values; ago++)
		if (predicted_population(replay, ago) != predicted_population(replay, ago - period))
			return false;
	return true;
}

/* Starts from the common period of the groups, and divides out each prime factor that it can. */
static int64_t population_period(const struct replay *replay)
{
	int64_t period = 1;

	for (size_t i = 0; i < replay->group_count; i++)
		period = common_period(period, replay->infos[i].period);
	for (size_t i = 0; i < replay->group_count && period; i++) {
		for (int64_t rest = replay->infos[i].period, prime = 2; rest > 1; prime++) {
			for (; rest % prime == 0; rest /= prime)
				if (period % prime == 0 && population_has_period(replay, period / prime))
					period /= prime;
		}
	}
	return period;
}

struct lifespan find_lifespan(struct replay *replay, const struct run *run,
                              struct clusters *clusters)
{
	/* This also sorts the clusters by motion. Those of one velocity are proved apart for ever. */
	const int64_t apart = run->age - generations_apart(clusters) + 1;

	if (!make_groups(replay, clusters)) {
		fail_memory(run->prover->sandbox->error);
		return (struct lifespan){0};
	}
	const int64_t age = compare_from(replay, run, earliest_possible_age(replay, run), apart);

	return (struct lifespan){age, predicted_population(replay, run->age - age),
	                         population_period(replay)};
}

void replay_free(struct replay *replay)
{
	for (size_t i = 0; i < SNAPSHOTS; i++)
		cells_free(&replay->snapshots[i].cells);
	tiles_free(&replay->real);
	for (size_t i = 0; i < replay->groups_made; i++)
		tiles_free(&replay->groups[i]);
	free(replay->groups);
	free(replay->infos);
	free(replay->populations);
	cells_free(&replay->cells);
}
