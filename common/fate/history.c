#include "growth.h"

#include "base/array.h"
#include "base/number.h"

void history_clear(struct history *history)
{
	history->count = 0;
	history->peak = 0;
	history->peak_at = 0;
}

void history_add(struct history *history, int64_t population, struct error *error)
{
	if (population > history->peak) {
		history->peak = population;
		history->peak_at = history->count;
	}
	if (RESERVE(history->samples, history->capacity, history->count + 1))
		history->samples[history->count++] = (int32_t)lesser(population, INT32_MAX);
	else
		fail_memory(error);
}

/* How the population changed this many samples ago. */
static int32_t change(const int32_t *latest, size_t ago)
{
	return *(latest - ago) - *(latest - ago - 1);
}

/*
 * This is the prefix function of Knuth, Morris and Pratt, run backward in time. Take the last n
 * changes as a string. overlaps[n] is the length of its longest proper prefix that is also a
 * suffix. The string's least period is then n - overlaps[n], which never falls as n rises.
 */
struct trend history_trend(struct history *history, size_t window, struct error *error)
{
	if (window < 2 || window >= history->count)
		return (struct trend){0};
	if (!RESERVE(history->overlaps, history->overlap_capacity, window + 1)) {
		fail_memory(error);
		return (struct trend){0};
	}
	const int32_t *const latest = history->samples + history->count - 1;
	size_t *const overlaps = history->overlaps;
	size_t matched = 0;

	overlaps[1] = 0;
	for (size_t n = 2; n <= window; n++) {
		const int32_t next = change(latest, n - 1);

		while (matched && next != change(latest, matched))
			matched = overlaps[matched];
		matched += next == change(latest, matched);
		overlaps[n] = matched;
		if (2 * (n - matched) > window)
			return (struct trend){0};
	}
	const size_t period = window - matched;

	return (struct trend){(int64_t)period, *latest - *(latest - period)};
}

void history_free(struct history *history)
{
	free(history->samples);
	free(history->overlaps);
}
