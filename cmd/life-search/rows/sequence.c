/* Lays out the places for a space, and reads the pattern back from a finished sequence. */
#include "rows.h"

#include <assert.h>
#include <stdlib.h>

enum {
	CACHE_INTERVAL =
		4, /* the cache is asked at only one place in so many, which is nearly as good */
	MOST_PLACES = 30000, /* each takes 1.6 KB */

	/* Three layers pay if a ship takes more generations than this for a row, or a period is 2 more.
	 */
	MOST_WAIT_FOR_TWO = 4,
};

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

static void lay_out_places(struct row_search *search, int count)
{
	const int period = search->period;
	const struct below below_empty = rows_below(&search->rule, 0, 0, 0);

	for (int t = 0; t < period; t++) {
		const int before = t ? offset(search, t) - offset(search, t - 1)
		                     : offset(search, period) - offset(search, period - 1);

		for (int i = offset(search, t) % period; i < count; i += period) {
			struct place *const place = &search->places[i];

			place->generation = t;
			place->from = i - before;
			place->to = i + offset(search, t + 1) - offset(search, t);
			place->starts_group = i % search->group == 0;
			place->uses_cache = place->starts_group &&
			                    i / search->group % greater(CACHE_INTERVAL / search->group, 1) == 0;
			/* A domain that no row will set, as at the speed of light, allows all. */
			for (int w = 0; w < search->rule.words; w++)
				set_put_word(&place->domain, w, low_bits(1 << search->rule.width));
		}
	}
	for (int i = search->first; i < search->first + period; i++)
		for (int w = 0; w < search->rule.words && search->places[i - period].to < search->first;
		     w++)
			set_put_word(&search->places[i].domain, w,
			             below_word(below_empty, w) & -(below_empty.high >> w & 1));
}

static void start_first_place(struct row_search *search)
{
	struct place *const place = &search->places[search->first];

	search->at = search->first;
	place->empty_rows = 2 * search->period;
	for (int s = 1; s < 2 * search->group; s++)
		place->symmetries |= (uint64_t)(s % 2 == 0 || !search->space.symmetry->maps) << s;
	for (int64_t prime = 1; (prime = next_prime_factor(search->group, prime));)
		place->shorter |= UINT32_C(1) << prime;
	enter_place(search);
}

static void free_search(void *row_search)
{
	struct row_search *const search = row_search;

	free(search->places);
	free(search->rows);
	free(search->populations);
	free(search->prospects);
	free(search->cache.slots);
	free(search->cache.keys);
	free(search);
}

static void *start_search(const struct space *space, const struct tuning *tuning,
                          struct error *error)
{
	const int period = (int)space->motion.period, up = (int)-space->motion.down;
	const int wait = up ? (period + up - 1) / up : period - 1;
	struct row_search *const search = calloc(1, sizeof *search);

	assert(suits_rows(space) && up <= period);
	if (!search) {
		fail_memory(error);
		return NULL;
	}
	search->space = *space;
	search->seed = tuning->seed;
	search->period = period;
	search->group = up ? period * up / (int)common_period(period, up) : period;
	search->layers = tuning->layers ? tuning->layers : wait > MOST_WAIT_FOR_TWO ? 3 : 2;
	search->first =
		4 * period; /* the empty rows before it are all that the conditions look back on */
	search->limit =
		search->first + ((int)space->box.rows - 1) * period + offset(search, period - 1) + 1;
	const int count = search->limit + 5 * period + 1;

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
	start_first_place(search);
	return search;
}

/* The row of the box that a place stands for, if the pattern is taken to start in generation t. */
static int64_t row_at(const struct row_search *search, int i, int t)
{
	const int generation = search->places[i].generation;

	return (i - offset(search, generation)) / search->period +
	       (generation < t ? search->space.motion.down : 0);
}

/*
 * The sequence starts with the pattern's very front, in whichever generation that shows. But the
 * box must hold the generations from the first on, which a ship may fit from one start and not from
 * another. Of those that fit, we take the one with the fewest cells.
 */
int fitting_generation(const struct row_search *search)
{
	int64_t least = search->space.max_population < 0 ? INT64_MAX : search->space.max_population + 1;
	int best = -1;

	for (int t = 0; t < search->period; t++) {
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

static bool ignored_length(const void *row_search)
{
	const struct row_search *const search = row_search;

	return search->places[search->first].outcome == DEAD_END;
}

const struct search_method rows_method = {start_search, extend, add_pattern, free_search,
                                          ignored_length};
