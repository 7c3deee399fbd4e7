/*
 * The gun or puffer in a pattern that grows: its source. The period of the population's growth does
 * not tell the source's own. The growth's may be longer, where the output oscillates, or shorter,
 * where the source comes back mirrored after half its period.
 *
 * Seen from the source, everything repeats with the source's period, and that includes its output,
 * since each piece takes the place of the one before. The exception is what has been there from
 * the start: the far end of the output, and any objects that merely lie around. So we
 *
 *  1. note the objects that the pattern has now, and run it for some periods of its growth;
 *  2. take those objects out, wherever they are by then. That leaves the source and its recent
 *     output;
 *  3. run on, until all these recent cells are live again, perhaps shifted.
 *
 *     G G G    r    r    r    o    o    o      G: a gun    r: its recent gliders
 *     G G G                                    o: the older ones
 */
#include "analysis.h"

#include <inttypes.h>
#include <stdlib.h>

/*
 * The source is back after some multiple of the growth's period. We try the first few of those, and
 * more if they are short: up to about SHORT_TIME generations. More tries only cost time.
 */
enum { FEWEST_TRIES = 4, MOST_TRIES = 64, SHORT_TIME = 2000 };

/*
 * The shortest watch in step 1. A shorter one finds ships that have only just left the source,
 * which we do not need. It also cuts up an oscillator that a ship is passing, and that we do need
 * whole.
 */
enum { SHORTEST_LOOK = 6 };

struct source_finder {
	struct sandbox *sandbox;
	int64_t growth_period, tries;
	struct cells all, recent; /* at the start of step 3 */
	size_t suspect;           /* the recent span that was last found missing */
};

/* Whether the recent cells, shifted, all live. The suspect comes first, as it often fails again. */
static bool are_back(struct source_finder *finder, const struct cells *later, struct point shift)
{
	const struct cells *const recent = &finder->recent;

	for (size_t done = 0; done < recent->count; done++) {
		const size_t index = (finder->suspect + done) % recent->count;
		const struct span span = span_moved(recent->spans[index], shift);

		if (span.bits & ~cells_bits_at(later, (struct point){span.row, span.column})) {
			finder->suspect = index;
			return false;
		}
	}
	return true;
}

/* Tries each shift that takes the first recent cell to a live one, at up to the speed of light. */
static bool find_shift(struct source_finder *finder, struct motion *motion)
{
	const struct cells *const later = sandbox_cells(finder->sandbox);
	const struct point first = span_first_cell(finder->recent.spans[0]);

	for (size_t i = 0; i < later->count; i++) {
		for (struct span span = later->spans[i]; span.bits; span.bits &= span.bits - 1) {
			const struct point shift = shift_between(first, span_first_cell(span));

			if (greater(imaxabs(shift.row), imaxabs(shift.column)) <= motion->period &&
			    are_back(finder, later, shift)) {
				*motion = (struct motion){motion->period, shift.row, shift.column};
				return true;
			}
		}
	}
	return false;
}

/* The recent cells are back after `whole`. Their least period divides it, and its shift too. */
static struct motion least_motion(struct source_finder *finder, struct motion whole)
{
	struct sandbox *const sandbox = finder->sandbox;
	int64_t age = 0;

	sandbox_load(sandbox, &finder->all);
	for (int64_t parts = whole.period; parts > 1; parts--) {
		if (whole.period % parts || whole.down % parts || whole.right % parts)
			continue;
		const struct motion part = {whole.period / parts, whole.down / parts, whole.right / parts};

		advance_tiles(sandbox, &sandbox->tiles, part.period - age);
		age = part.period;
		if (are_back(finder, sandbox_cells(sandbox), motion_shift(part, 1)))
			return part;
	}
	return whole;
}

/* Step 3. The period is 0 if the recent cells do not come back. */
static struct motion recent_motion(struct source_finder *finder)
{
	struct sandbox *const sandbox = finder->sandbox;

	sandbox_load(sandbox, &finder->all);
	for (int64_t tried = 1; tried <= finder->tries && finder->recent.count; tried++) {
		struct motion motion = {.period = tried * finder->growth_period};

		advance_tiles(sandbox, &sandbox->tiles, finder->growth_period);
		if (find_shift(finder, &motion))
			return least_motion(finder, motion);
	}
	return (struct motion){0};
}

/* Steps 1 and 2. It also gives the cells that were in no object at step 1. */
static void find_recent_cells(struct source_finder *finder, struct prover *prover,
                              const struct cells *cells, struct cells *rest)
{
	struct sandbox *const sandbox = finder->sandbox;
	const int64_t time = finder->tries * finder->growth_period;
	struct clusters objects = {0};
	struct cells old = {0};

	find_present_clusters(prover, cells, PRESENT_GENERATIONS, SHORTEST_LOOK, NO_CEILING, &objects,
	                      rest);
	clusters_cells_at(&old, &objects, time, sandbox);
	sandbox_load(sandbox, cells);
	advance_tiles(sandbox, &sandbox->tiles, time);
	store_tiles(sandbox, &sandbox->tiles, &finder->all);
	if (!cells_copy(&finder->recent, &finder->all))
		fail_memory(sandbox->error);
	cells_remove(&finder->recent, &old);
	free(objects.at);
	cells_free(&old);
}

struct motion find_source(struct prover *prover, const struct cells *cells, int64_t growth_period)
{
	const int64_t rounds = greater(SHORT_TIME / FEWEST_TRIES / growth_period, 1);
	struct source_finder finder = {prover->sandbox, growth_period,
	                               .tries = lesser(rounds * FEWEST_TRIES, MOST_TRIES)};
	struct cells rest = {0};

	find_recent_cells(&finder, prover, cells, &rest);
	struct motion motion = recent_motion(&finder);

	/*
	 * A wickstretcher's output is no object, but one long cluster with its source. There we also
	 * take out the cells that have stayed in place.
	 */
	if (!motion.period && lie_in_one_cluster(&prover->clustering, prover->sandbox, cells, &rest,
	                                         PRESENT_GENERATIONS)) {
		cells_remove(&finder.recent, &rest);
		motion = recent_motion(&finder);
	}
	/* Two guns come back together too, but they are not one source if they never touch. */
	if (motion.period && !motion_shifts(motion) &&
	    !lie_in_one_cluster(&prover->clustering, prover->sandbox, &finder.all, &finder.recent,
	                        motion.period))
		motion = (struct motion){0};
	cells_free(&finder.all);
	cells_free(&finder.recent);
	cells_free(&rest);
	return motion;
}
