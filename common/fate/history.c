#include "history.h"

#include "array.h"

bool history_add(struct history *history, int64_t population, struct error *error)
{
	int32_t *const populations = array_reserve(history->populations, &history->capacity,
	                                           history->count + 1, sizeof *populations);

	if (!populations)
		return fail_memory(error);
	history->populations = populations;
	populations[history->count++] = (int32_t)population;
	return true;
}

/*
 * This is the prefix function of Knuth, Morris and Pratt, run backward in time. Of the last n
 * entries, overlap[n] is the most that both start and end them, so n - overlap[n] is their period.
 */
bool history_tail(const struct history *history, size_t least, struct tail *tail,
                  struct error *error)
{
	if (history->count <= least)
		return false;
	const int32_t *const latest = history->populations + history->count - 1;
	size_t *const overlap = calloc(history->count + 1, sizeof *overlap);
	bool found = false;

	if (!overlap)
		return fail_memory(error);
	for (size_t n = 2, matched = 0; n <= history->count; n++) {
		const int32_t entry = *(latest - (n - 1));

		while (matched && entry != *(latest - matched))
			matched = overlap[matched];
		matched += entry == *(latest - matched);
		overlap[n] = matched;
		if (n > least && n >= 2 * (n - matched)) {
			*tail = (struct tail){(int64_t)(history->count - n), (int64_t)(n - matched)};
			found = true;
		}
	}
	free(overlap);
	return found;
}
