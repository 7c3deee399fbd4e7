/*
 * A proof costs as much as a few hundred generations of a small pattern, and most attempts on a
 * pattern that is still active would fail. So one is made only when there is a reason:
 *
 *  - Nothing on the tiles changes, but for blinking. That is how nearly every random pattern (a
 *    "soup") ends, and the engine tells it at once.
 *  - The population has become periodic. That catches other periods, and ships still on the tiles.
 *  - The age has doubled. This blind attempt catches many oscillators together, whose common period
 *    may be huge.
 *  - The limit is reached.
 */
#include "analysis.h"

enum {
	/* The population is looked at each time that the age has grown by an eighth. */
	LOOK_DIVISOR = 8,
	LEAST_WINDOW = 32, /* it must be periodic for a quarter of the age, and at least this */

	/* Blind attempts start at this age, which few soups reach. */
	FIRST_BLIND_AGE = 8192,
	BLIND_DIVISOR = 32, /* they watch for this fraction of the age, and so add little to the time */

	LEAST_LAST_WATCH = 64, /* at the limit, however low that is */

	/* Growth is checked when it has been steady for this many generations, and periods. */
	GROWTH_WINDOW = 1000,
	GROWTH_PERIODS = 4,
};

/* The ages from which each thing is done next. */
struct schedule {
	int64_t look, periodic_attempt, blind_attempt, growth_check;
	bool was_quiet;
};

static const struct cells *store_latest(struct analysis *analysis)
{
	run_store(&analysis->run, &analysis->latest);
	return &analysis->latest;
}

static enum ending attempt_proof(struct analysis *analysis, int64_t longest_watch)
{
	/*
	 * Oscillators together may pass their peak so far, when their phases line up, but not by much.
	 */
	const int64_t peak = analysis->run.history.peak, ceiling = peak + peak / 16;
	const bool settled = prove_settled(&analysis->prover, store_latest(analysis), longest_watch,
	                                   ceiling, &analysis->clusters);

	return settled ? ENDING_SETTLED : ENDING_UNKNOWN;
}

/*
 * The generations since the population first reached its greatest value. No watch need be longer.
 *
 * An oscillator of period 1000 reaches its greatest population within its first 1000 generations,
 * and never passes it. So by the age of 2000 this is at least 1000, which is the watch that it
 * needs. A pattern that is still growing sets a new record every few generations. For it this stays
 * small, and so we do not waste a long watch on a large pattern.
 */
static int64_t time_since_peak(const struct run *run)
{
	return run->age - (int64_t)run->history.peak_at * SAMPLE_INTERVAL;
}

/* The trend of the population in the last `window` generations, with its period in generations. */
static struct trend recent_trend(const struct analysis *analysis, int64_t window)
{
	struct trend trend = history_trend(&analysis->run.history, (size_t)(window / SAMPLE_INTERVAL));

	trend.period *= SAMPLE_INTERVAL;
	return trend;
}

static enum ending check_growth(struct analysis *analysis, struct schedule *schedule,
                                int64_t window)
{
	const int64_t age = analysis->run.age;
	const struct growth growth = find_growth(&analysis->sandbox, store_latest(analysis), window,
	                                         analysis->options.generations);

	schedule->growth_check = age + greater(age / 2, 2 * growth.lasts);
	analysis->growth_period = growth.period;
	return growth.period ? ENDING_GROWS : ENDING_UNKNOWN;
}

static enum ending look_at_population(struct analysis *analysis, struct schedule *schedule)
{
	const int64_t age = analysis->run.age, window = greater(LEAST_WINDOW, age / 4);
	const struct trend trend = recent_trend(analysis, window);
	const bool steady_growth =
		trend.gain > 0 && window >= greater(GROWTH_WINDOW, GROWTH_PERIODS * trend.period);

	schedule->look = age + age / LOOK_DIVISOR;
	if (steady_growth && age >= schedule->growth_check)
		return check_growth(analysis, schedule, window);
	if (!trend.period || trend.gain || age < schedule->periodic_attempt)
		return ENDING_UNKNOWN;
	schedule->periodic_attempt = age + age / 2;
	return attempt_proof(analysis, window);
}

static enum ending attempt_if_due(struct analysis *analysis, struct schedule *schedule)
{
	const int64_t age = analysis->run.age;
	const bool quiet = run_is_quiet(&analysis->run), fell_quiet = quiet && !schedule->was_quiet;

	schedule->was_quiet = quiet;
	if (fell_quiet)
		return attempt_proof(analysis, 2 * (int64_t)SAMPLE_INTERVAL);
	if (age >= schedule->blind_attempt) {
		schedule->blind_attempt = 2 * age;
		return attempt_proof(analysis,
		                     lesser(age / BLIND_DIVISOR, time_since_peak(&analysis->run)));
	}
	return age >= schedule->look ? look_at_population(analysis, schedule) : ENDING_UNKNOWN;
}

/* There is no next time, so this tries all that the run's length allows. */
static enum ending attempt_at_limit(struct analysis *analysis, struct schedule *schedule)
{
	const int64_t age = analysis->run.age;
	const int64_t watch = lesser(age / 2, time_since_peak(&analysis->run));

	if (recent_trend(analysis, age / 2).gain > 0 && age >= schedule->growth_check &&
	    check_growth(analysis, schedule, age / 2) == ENDING_GROWS)
		return ENDING_GROWS;
	if (attempt_proof(analysis, greater(LEAST_LAST_WATCH, watch)) == ENDING_SETTLED ||
	    prove_periodic(&analysis->prover, &analysis->latest, age, analysis->run.history.peak,
	                   &analysis->clusters))
		return ENDING_SETTLED;
	return ENDING_UNKNOWN;
}

static bool is_given_up(const struct analysis *analysis)
{
	const struct analysis_options *const options = &analysis->options;
	const struct history *const history = &analysis->run.history;

	if (failed(analysis->sandbox.error) || (options->cancelled && options->cancelled()))
		return true;
	return history->peak > greater(options->max_population, history->samples[0]);
}

bool take_pattern(struct analysis *analysis, const struct world *world)
{
	if (sandbox_set_rule(&analysis->sandbox, world->rule) ||
	    catalogue_is_full(&analysis->prover.catalogue))
		catalogue_free(&analysis->prover.catalogue);
	return world_population(world) <= MAX_POPULATION &&
	       world_copy_to_plane(&analysis->given, world, analysis->sandbox.error);
}

enum ending settle(struct analysis *analysis, const struct world *world, int64_t limit,
                   bool replayable)
{
	struct run *const run = &analysis->run;
	struct schedule schedule = {.blind_attempt = FIRST_BLIND_AGE};
	enum ending ending = ENDING_UNKNOWN;

	if (!take_pattern(analysis, world))
		return ENDING_UNKNOWN;
	run_start(run, &analysis->given.cells);
	while (ending == ENDING_UNKNOWN && !is_given_up(analysis)) {
		if (replayable)
			replay_follow(&analysis->replay, run);
		if (run->age == limit) {
			ending = attempt_at_limit(analysis, &schedule);
			break;
		}
		ending = attempt_if_due(analysis, &schedule);
		if (ending == ENDING_UNKNOWN)
			run_advance(run, lesser(CHECK_INTERVAL, limit - run->age));
	}
	return failed(analysis->sandbox.error) ? ENDING_UNKNOWN : ending;
}
