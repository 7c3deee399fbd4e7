/* Lays out the places for a space, and reads the pattern back from a finished sequence. */
#include "rows.h"

#include <assert.h>
#include <stdlib.h>

enum {
	/* The cache is asked at only one place in so many, which is nearly as good. */
	CACHE_INTERVAL = 4,

	MOST_PLACES = 30000, /* each takes 1.6 KB */

	/* Look-ahead of depth 3 pays for ships slower than c/4, and oscillators of period 6 or more. */
	SLOWEST_AT_DEPTH_2 = 4,
};

#define EMPTY_ROW ((struct row_filter){1, 1})

int64_t free_width(const struct space *space)
{
	return space->symmetry->maps ? (space->box.columns + 1) / 2 : space->box.columns;
}

bool suits_rows(const struct space *space)
{
	const struct motion motion = space->motion;

	return !motion.right && !(space->symmetry->maps & ~(1U << FLIP_LEFT_RIGHT)) &&
	       free_width(space) <= MOST_WIDTH && motion.period <= MOST_ROW_PERIOD &&
	       space->box.rows * motion.period <= MOST_PLACES;
}

/* The place of row 0 in generation t, from 0 to the period. In a group, earlier ones come first. */
static int offset(const struct row_search *search, int t)
{
	return t * (int)-search->space.motion.down +
	       t % search->period * search->group / search->period;
}

/* The row of the box that a place stands for, if the pattern is taken to start in generation t. */
static int64_t row_at(const struct row_search *search, int i, int t)
{
	const int generation = search->places[i].generation;

	return (i - search->first - offset(search, generation)) / search->period +
	       (generation < t ? search->space.motion.down : 0);
}

static void lay_out_places(struct row_search *search, int count)
{
	const int period = search->period, group = search->group;

	for (int t = 0; t < period; t++) {
		const int before = t ? t - 1 : period - 1;

		for (int i = offset(search, t) % period; i < count; i += period) {
			struct place *const place = &search->places[i];

			place->generation = t;
			place->from = i - offset(search, before + 1) + offset(search, before);
			place->to = i + offset(search, t + 1) - offset(search, t);
			place->starts_group = i % group == 0;
			place->uses_cache =
				place->starts_group && i / group % greater(CACHE_INTERVAL / group, 1) == 0;
			place->cache_class =
				group > 1 ? t : 0; /* in groups of one, the condition is the same everywhere */
		}
	}
}

static struct row_filter any_row(const struct row_search *search)
{
	return (struct row_filter){low_bits(1 << search->rule.width), low_bits(search->rule.words)};
}

/*
 * Without given cells, the sequence starts with the pattern's very front, in whichever generation
 * that shows. So only its length is limited here, and fitting_generation tests the rest.
 */
static void limit_length(struct row_search *search, int count)
{
	const int period = search->period;
	const int end =
		search->first + ((int)search->space.box.rows - 1) * period + offset(search, period - 1) + 1;

	for (int i = 0; i < count; i++)
		search->places[i].allowed = i < end ? any_row(search) : EMPTY_ROW;
	search->first_cut_off = end - 2 * period; /* look-ahead sees that far */
}

/* Given cells would rule out these symmetries of the search. states.c explains their numbers. */
static void allow_symmetries(struct row_search *search)
{
	struct place *const first = &search->places[search->first];

	for (int s = 1; s < 2 * search->group; s++)
		first->symmetries |= (uint64_t)(s % 2 == 0 || !search->space.symmetry->maps) << s;
}

static void give_cell(struct place *place, int bit, enum given_cell given)
{
	static const uint64_t having_bit[LOW_CELLS] = {0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc,
	                                               0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00,
	                                               0xffff0000ffff0000, 0xffffffff00000000};
	uint64_t *const half = bit < LOW_CELLS ? &place->allowed.low : &place->allowed.high;

	if (given == GIVEN_LIVE || given == GIVEN_DEAD)
		*half &= given == GIVEN_LIVE ? having_bit[bit % LOW_CELLS] : ~having_bit[bit % LOW_CELLS];
	else if (given == GIVEN_STATOR && place->generation > 0)
		place->stator |= 1U << bit;
}

/*
 * With given cells each place is a fixed row of the box, and only generation 0 can be the first.
 * So each place is a cache class of its own. But below the last given live cell, the constraints
 * may only tighten on the way down, and then those places can share cache entries.
 */
static void give_cells(struct row_search *search, int count)
{
	const struct box box = search->space.box;
	bool only_narrows = true;

	for (int i = count - 1; i >= 0; i--) {
		struct place *const place = &search->places[i];
		const int64_t row = row_at(search, i, 0);
		const bool is_in_box = row >= 0 && row < box.rows;

		place->allowed = is_in_box ? any_row(search) : EMPTY_ROW;
		for (int column = 0; is_in_box && column < box.columns; column++)
			give_cell(place, column < search->rule.width ? column : (int)box.columns - 1 - column,
			          given_in(&search->space, place->generation, (struct point){row, column}));
		const struct row_filter below =
			i + search->period < count ? place[search->period].allowed : EMPTY_ROW;

		if (!search->earliest_end && !(place->allowed.low & place->allowed.high & 1))
			search->earliest_end = i + 1;
		only_narrows &= !(below.low & ~place->allowed.low) &&
		                !(below.high & ~place->allowed.high) &&
		                (!is_in_box || !search->earliest_end);
		place->cache_class = only_narrows ? place->generation : i;
		/* Later generations begin above any limit, so that only the first counts. */
		search->populations[i] = place->generation ? UINT16_MAX : 0;
	}
}

/*
 * The rows before the first place are empty. A domain that no row sets, as at light speed, is full.
 */
static void start_first_place(struct row_search *search, int count)
{
	struct place *const first = &search->places[search->first];

	for (int i = search->first; i < count; i++) {
		struct place *const place = &search->places[i];
		const int above = i - search->period;
		const bool is_set = above < search->first && search->places[above].to < search->first;
		const struct below below =
			is_set ? allowed_below(search, above, 0, 0, 0)
				   : (struct below){place->allowed.low, place->allowed.high, UINT64_MAX};

		for (uint64_t words = below.high; words;) {
			const int w = take_bit(&words);

			set_put_word(&place->domain, w, below_word(below, w));
		}
	}
	search->at = search->first;
	first->empty_rows = 2 * search->period;
	for (int64_t prime = 1; (prime = next_prime_factor(search->group, prime));)
		first->subperiods |= UINT32_C(1) << prime;
	enter_place(search);
}

static void free_search(void *row_search)
{
	struct row_search *const search = row_search;

	free(search->places);
	free(search->rows);
	free(search->populations);
	free(search->candidates);
	free(search->cache.slots);
	free(search->cache.keys);
	free(search);
}

static void *start_search(const struct space *space, const struct tuning *tuning,
                          struct error *error)
{
	const int period = (int)space->motion.period, up = (int)-space->motion.down;
	const int generations_per_row = up ? (period + up - 1) / up : period - 1;
	struct row_search *const search = calloc(1, sizeof *search);

	assert(suits_rows(space) && up <= period);
	if (!search) {
		fail_memory(error);
		return NULL;
	}
	search->space = *space;
	search->seed = tuning->seed;
	search->period = period;
	search->group = (int)greatest_common_divisor(period, up);
	search->look_ahead_depth = tuning->look_ahead_depth                   ? tuning->look_ahead_depth
	                           : generations_per_row > SLOWEST_AT_DEPTH_2 ? 3
	                                                                      : 2;
	/* Before the box are the empty rows that the conditions look back on. */
	search->first = 4 * period;
	/* After it are the shift, the 2p empty rows that end a pattern, and room to look ahead. */
	const int count = search->first + ((int)space->box.rows + up + 6) * period;

	search->places = calloc((size_t)count, sizeof *search->places);
	search->rows = calloc((size_t)count, sizeof *search->rows);
	search->populations = calloc((size_t)count, sizeof *search->populations);
	if (!search->places || !search->rows || !search->populations ||
	    !cache_start(search, tuning->cache_bytes)) {
		free_search(search);
		fail_memory(error);
		return NULL;
	}
	row_rule_make(&search->rule, &space->rule, (int)space->box.columns, space->symmetry->maps);
	lay_out_places(search, count);
	if (space->given) {
		give_cells(search, count);
	} else {
		limit_length(search, count);
		allow_symmetries(search);
	}
	start_first_place(search, count);
	return search;
}

/*
 * A ship may fit the box from one generation on, and not from another. Of those that fit, we take
 * the one with the fewest cells.
 */
int fitting_generation(const struct row_search *search)
{
	int64_t least = search->space.max_population < 0 ? INT64_MAX : search->space.max_population + 1;
	int best = -1;

	for (int t = 0; t < (search->space.given ? 1 : search->period); t++) {
		struct box rows = {0};
		int64_t population = 0;

		for (int i = search->first; i < search->end; i++) {
			if (search->rows[i])
				rows = box_union(rows, (struct box){row_at(search, i, t), 0, 1, 1});
			if (search->places[i].generation == t)
				population += count_bits(full_row(search, search->rows[i]));
		}
		if (rows.rows <= search->space.box.rows && population < least) {
			least = population;
			best = t;
		}
	}
	return best;
}

static void add_pattern(const void *row_search, struct world *world, struct error *error)
{
	const struct row_search *const search = row_search;
	const int t = fitting_generation(search);

	for (int i = search->first; i < search->end; i++)
		for (uint64_t bits = full_row(search, search->rows[i]);
		     bits && search->places[i].generation == t;)
			add_space_cell(&search->space, (struct point){row_at(search, i, t), take_bit(&bits)},
			               world, error);
}

static bool holds_for_any_length(const void *row_search)
{
	const struct row_search *const search = row_search;

	return search->places[search->first].status == DEAD_END;
}

const struct search_method rows_method = {start_search, extend, add_pattern, free_search,
                                          holds_for_any_length};
