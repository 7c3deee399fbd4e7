/* What life-search says when a search is long, or has found nothing. */
#include "search.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { DESCRIPTION_SIZE = 128 };

const char *advice_on_long_search(const struct settings *settings)
{
	if (completes(settings))
		return settings->smallest ? "without --smallest, or less room"
		                          : "a --symmetry, another --seed, or less room";
	if (settings->smallest)
		return "without --smallest, or a narrower --size";
	return "a larger --size or a --symmetry to find any object, or a narrower --size to finish";
}

static void describe_motion(char text[DESCRIPTION_SIZE], struct motion motion)
{
	if (motion_shifts(motion))
		snprintf(text, DESCRIPTION_SIZE,
		         "ship of period %" PRId64 " that moves %" PRId64 ",%" PRId64, motion.period,
		         motion.down, motion.right);
	else if (motion.period > 1)
		snprintf(text, DESCRIPTION_SIZE, "oscillator of period %" PRId64, motion.period);
	else
		snprintf(text, DESCRIPTION_SIZE, "still life");
}

/* Someone who asks for period 8 and a shift of 2,2 may mean any ship of that speed. */
static void advise_lower_period(struct motion motion, struct error *error)
{
	const struct error before = *error;
	const int64_t shift = greatest_common_divisor(llabs(motion.down), llabs(motion.right));
	const int64_t n = greatest_common_divisor(motion.period, shift);

	if (motion_shifts(motion) && n > 1)
		advise(error, "%s; or the same speed with --period %" PRId64 " --move %" PRId64 ",%" PRId64,
		       before.advice, motion.period / n, motion.down / n, motion.right / n);
}

void describe_none(const struct settings *settings, const struct space *space,
                   enum unlimited_side unlimited, struct error *error)
{
	const bool limited = space->max_population >= 0 && !unlimited,
			   symmetric = space->symmetry->maps;
	char what[DESCRIPTION_SIZE], where[DESCRIPTION_SIZE], cells[64] = "";
	const char *larger = "a larger --size";

	describe_motion(what, space->motion);
	if (is_over_speed_limit(&space->rule, space->motion)) {
		fail_as(ERROR_NONE_FOUND, error, "no %s exists: nothing is that fast under this rule",
		        what);
		advise(error, "a larger --period");
		return;
	}
	snprintf(where, sizeof where, "fits in %" PRId64 "x%" PRId64, space->box.rows,
	         space->box.columns);
	if (space->given) {
		snprintf(where, sizeof where, "has the given cells within a margin of %" PRId64,
		         settings->margin);
		larger = settings->rotor            ? "a larger --margin"
		         : space->motion.period > 1 ? "a larger --free or --margin"
		                                    : "a larger --free";
	}
	if (limited)
		snprintf(cells, sizeof cells, " with a population of at most %" PRId64,
		         space->max_population);
	if (unlimited) {
		snprintf(cells, sizeof cells, ", however many %s the box has",
		         unlimited == UNLIMITED_ROWS ? "rows" : "columns");
		larger =
			unlimited == UNLIMITED_ROWS ? "a --size with more columns" : "a --size with more rows";
	}
	fail_as(ERROR_NONE_FOUND, error, "no %s %s%s%s%s", what, where, symmetric ? " under " : "",
	        symmetric ? space->symmetry->name : "", cells);
	advise(error, "%s%s%s", larger, limited ? " or --max-population" : "",
	       symmetric ? ", or another --symmetry" : "");
	advise_lower_period(space->motion, error);
}
