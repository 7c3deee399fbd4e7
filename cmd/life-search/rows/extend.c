/* The main loop: depth-first search, with the places as its stack so that it can stop and go on. */
#include "rows.h"

/* Work is counted in steps, each a look at some table. These weigh it against the solver's. */
enum { STEPS_PER_ROW = 2, STEPS_PER_SUCCESSORS = 50, STEPS_PER_UNIT = 5, WIDE_STEPS_PER_UNIT = 3 };

static int64_t units_done(const struct row_search *search)
{
	const int64_t steps = search->work + STEPS_PER_SUCCESSORS * search->rule.successors_made;

	return search->rule.words > 1 ? steps / WIDE_STEPS_PER_UNIT : steps / STEPS_PER_UNIT;
}

/* Whether row j is known, and the row below it is not, when its result is chosen at place i. */
static bool can_look_ahead(const struct row_search *search, int j, int i)
{
	return j < i && j + search->period > i;
}

static void add_status(struct place *place, enum search_status status)
{
	if (status > place->status)
		place->status = status;
}

/* What row j can turn into, as far as the domain of its result allows. False if nothing. */
static inline bool find_results(struct row_search *search, int j, struct row_set *results)
{
	const struct successors successors =
		row_successors(&search->rule, search->rows[j - search->period], search->rows[j]);
	const struct row_set *const domain = &search->places[search->places[j].to].domain;

	results->used = 0;
	for (uint64_t words = domain->used; words;) {
		const int w = take_bit(&words);

		set_put_word(results, w, domain->words[w] & successor_word(successors, w));
	}
	return results->used;
}

void enter_place(struct row_search *search)
{
	const int i = search->at;
	struct place *const place = &search->places[i];
	struct row_set *const untried = &place->untried;
	const int j = place->from;

	place->status = i < search->first_cut_off ? DEAD_END : CUT_OFF;
	place->work = search->work;
	if (j < i) {
		find_results(search, j, untried);
	} else {
		untried->used = place->domain.used;
		memcpy(untried->words, place->domain.words, (size_t)search->rule.words * sizeof(uint64_t));
	}
	search->candidate_count = search->places[i - 1].stack_height;
	if (untried->used && can_look_ahead(search, j, i))
		look_ahead(search, j, untried);
	place->stack_height = search->candidate_count;
}

/* The least row comes first, and so the empty one. A seed reverses the order at some places. */
static unsigned take_untried(struct row_search *search)
{
	struct row_set *const untried = &search->places[search->at].untried;
	const bool reversed =
		search->seed &&
		pool_hash((const uint64_t[]){search->seed, (uint64_t)search->at}, 2) % 4 == 0;
	const int w = reversed ? highest_bit(untried->used) : lowest_bit(untried->used);
	const int bit = reversed ? highest_bit(untried->words[w]) : lowest_bit(untried->words[w]);

	set_put_word(untried, w, untried->words[w] & ~(UINT64_C(1) << bit));
	return (unsigned)(64 * w + bit);
}

/*
 * Applies the rule at row j, whose result is known, to the row below. False if none can be there.
 */
static bool constrain_below(struct row_search *search, int j, bool looked_ahead)
{
	const uint16_t *const rows = search->rows;
	const int period = search->period;
	const struct below below =
		allowed_below(search, j, rows[j - period], rows[j], rows[search->places[j].to]);
	struct place *const target = &search->places[j + period];

	if (j + period <= search->at) { /* only at the speed of light */
		const int w = rows[j + period] / 64;

		return below.high >> w & below_word(below, w) >> rows[j + period] % 64 & 1;
	}
	target->domain.used = 0;
	for (uint64_t words = below.high & (looked_ahead ? target->viable.used : UINT64_MAX); words;) {
		const int w = take_bit(&words);

		set_put_word(&target->domain, w,
		             below_word(below, w) & (looked_ahead ? target->viable.words[w] : UINT64_MAX));
	}
	return target->domain.used;
}

/* Any generation may become the first, so the limit is exceeded only if all exceed it. */
static bool is_over_population(struct row_search *search)
{
	const int i = search->at;
	uint16_t *const populations = search->populations;

	if (search->space.max_population < 0)
		return false;
	populations[i] = (uint16_t)lesser(populations[i - search->period] +
	                                      count_bits(full_row(search, search->rows[i])),
	                                  UINT16_MAX);
	for (int k = i; k > i - search->period; k--)
		if (populations[k] <= search->space.max_population)
			return false;
	return true;
}

/* Puts the next row in the present place, and returns whether it fits. */
static bool place_row(struct row_search *search)
{
	const int i = search->at;
	struct place *const place = &search->places[i];

	search->work += STEPS_PER_ROW;
	search->rows[i] = (uint16_t)take_untried(search);
	if ((search->rows[i] ^ search->rows[i - 1]) & place->stator)
		return false;
	if (place->from < i &&
	    !constrain_below(search, place->from, can_look_ahead(search, place->from, i)))
		return false;
	/* The last generation of an oscillator turns into the first, which is known already. */
	if (place->to <= i && !constrain_below(search, i, false))
		return false;
	/* If the result is some places off, it pays to see now whether it can be in its domain. */
	const bool result_has_domain = search->places[place->to - search->period].to <= i;
	struct row_set results;

	if (place->to > i + 1 && result_has_domain && !find_results(search, i, &results))
		return false;
	if (is_over_population(search)) {
		add_status(place, CUT_OFF);
		return false;
	}
	place[1].empty_rows = search->rows[i] ? 0 : place->empty_rows + 1;
	return !place[1].starts_group || check_last_group(search, i + 1);
}

/* Tries a row, and moves on to the next place if that is worth it. True if it finds a pattern. */
static bool step_forward(struct row_search *search)
{
	struct place *const place = &search->places[search->at], *const next = place + 1;

	if (!place_row(search))
		return false;
	if (next->starts_group && next->empty_rows >= 2 * search->period &&
	    search->at >= search->earliest_end) {
		/* The first group must have a live cell, or all would be found again, further down. */
		if (next->subperiods || search->at < search->first + search->group)
			return false;
		place->status = FINISHED;
		search->end = search->at + 1;
		return fitting_generation(search) >= 0;
	}
	if (next->uses_cache && cache_rules_out(search, search->at + 1)) {
		add_status(place, next->status);
		return false;
	}
	search->at++;
	enter_place(search);
	return false;
}

static void step_back(struct row_search *search)
{
	struct place *const place = &search->places[search->at];

	if (place->starts_group && place->status != FINISHED)
		cache_store(search, search->at);
	add_status(place - 1, place->status);
	search->dead_ends++;
	search->at--;
}

enum answer extend(void *row_search, int64_t units, struct work *done)
{
	struct row_search *const search = row_search;
	const int64_t start = units_done(search), dead_ends = search->dead_ends;
	const int64_t end = search->work + units * WIDE_STEPS_PER_UNIT;
	enum answer answer = ANSWER_UNDECIDED;

	while (answer == ANSWER_UNDECIDED && search->work < end) {
		if (search->out_of_memory)
			answer = ANSWER_NO_MEMORY;
		else if (search->places[search->at].untried.used)
			answer = step_forward(search) ? ANSWER_SOLUTION : ANSWER_UNDECIDED;
		else if (search->at > search->first)
			step_back(search);
		else
			answer = ANSWER_NONE;
	}
	done->units += units_done(search) - start;
	done->conflicts += search->dead_ends - dead_ends;
	return answer;
}
