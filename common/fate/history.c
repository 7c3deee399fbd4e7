#include "run.h"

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

/* The samples in which a trend is looked for. */
struct window {
	const int32_t *samples;
	size_t count;
	size_t suspect; /* where the last period that was tried went wrong */
};

static int64_t gain_from(const struct window *window, size_t index, size_t period)
{
	return (int64_t)window->samples[index + period] - window->samples[index];
}

/*
 * Each gain over a period must equal the one a period later. That takes a window of three periods.
 * In a shorter one, we only accept a gain that is the same in every phase.
 *
 * If the population is steady but for one moment, every period fails there. So the test starts just
 * before the last failure, and wraps around. That keeps the whole search about linear.
 */
static bool has_period(struct window *window, size_t period)
{
	const size_t lag = 3 * period < window->count ? period : 1;
	const size_t tests = window->count - period - lag;
	size_t index = window->suspect < 2 || window->suspect >= tests ? 0 : window->suspect - 2;

	for (size_t done = 0; done < tests; done++) {
		if (gain_from(window, index, period) != gain_from(window, index + lag, period)) {
			window->suspect = index;
			return false;
		}
		index = index + 1 < tests ? index + 1 : 0;
	}
	return true;
}

struct trend history_trend(const struct history *history, size_t window)
{
	if (window >= history->count)
		return (struct trend){0};
	struct window recent = {history->samples + history->count - window - 1, .count = window + 1};

	for (size_t period = 1; 2 * period <= window; period++)
		if (has_period(&recent, period))
			return (struct trend){(int64_t)period, gain_from(&recent, window - period, period)};
	return (struct trend){0};
}

void history_free(struct history *history)
{
	free(history->samples);
}
