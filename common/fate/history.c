#include "history.h"

#include "base/array.h"

static bool reserve(struct history *history, size_t more, struct error *error)
{
	return RESERVE(history->populations, history->capacity, history->count + more) ||
	       fail_memory(error);
}

void history_start(struct history *history, struct probe *probe, const struct world *world)
{
	probe_load(probe, world);
	history->count = 0;
	history->peak = (int32_t)world_population(world);
	if (reserve(history, 1, probe->error))
		history->populations[history->count++] = history->peak;
}

void history_run(struct history *history, struct probe *probe, int64_t generations, bool exact)
{
	if (probe_failed(probe) || !reserve(history, (size_t)generations, probe->error) ||
	    !engine_record(probe->engine, generations, exact, history->populations + history->count,
	                   probe->error))
		return;
	for (; generations > 0; generations--)
		history->peak = (int32_t)greater(history->peak, history->populations[history->count++]);
}

/* The population so long ago, or else its change from the generation before. */
static inline int32_t entry(const int32_t *latest, size_t ago, bool change)
{
	return *(latest - ago) - (change ? *(latest - ago - 1) : 0);
}

/*
 * This is the prefix function of Knuth, Morris and Pratt, run backward in time. Of the last n
 * entries, overlaps[n] is the most that both start and end them, so n - overlaps[n] is their
 * period. It stops once that is too long to come twice in the span, and returns the last n before.
 */
static inline size_t find_overlaps(struct history *history, size_t span, bool change,
                                   struct error *error)
{
	const int32_t *const latest = history->populations + history->count - 1;
	size_t n = 2;

	if (!RESERVE(history->overlaps, history->overlap_capacity, span + 2))
		return fail_memory(error);
	size_t *const overlaps = history->overlaps;

	overlaps[1] = 0;
	for (size_t matched = 0; n <= span; n++) {
		const int32_t next = entry(latest, n - 1, change);

		while (matched && next != entry(latest, matched, change))
			matched = overlaps[matched];
		matched += next == entry(latest, matched, change);
		overlaps[n] = matched;
		if (2 * (n - matched) > span)
			break;
	}
	return n - 1;
}

bool history_tail(struct history *history, size_t least, struct tail *tail, struct error *error)
{
	for (size_t n = history->count > least ? find_overlaps(history, history->count, false, error)
	                                       : 0;
	     n > least; n--) {
		*tail = (struct tail){(int64_t)(history->count - n), (int64_t)(n - history->overlaps[n])};
		if ((int64_t)n >= 2 * tail->period)
			return true;
	}
	return false;
}

int64_t history_rhythm(struct history *history, size_t span, struct error *error)
{
	return span > 1 && find_overlaps(history, span, true, error) == span
	           ? (int64_t)(span - history->overlaps[span])
	           : 0;
}

void history_free(struct history *history)
{
	free(history->populations);
	free(history->overlaps);
}
