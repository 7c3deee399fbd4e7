/*
 * A row y that we let stand below row j must itself be the result of some row x, one generation
 * earlier. That row has not been chosen yet, but its domain is known, and so is the row above it:
 *
 *     the generation before     j's generation     the generation after
 *            known                   a
 *            parent                  b = row j          the result
 *            x                       y
 *            z                       .
 *
 * At depth 2 we keep each y that is a successor of some x. At depth 3 each x is a candidate, which
 * also carries the set of all z that can stand below it. One of those must give y, and the
 * successors of those that do are the rows that can stand below y. That costs more at each place,
 * but pays for slow ships and long periods, where a mistake would take many places to show.
 */
#include "rows.h"

#include "base/array.h"

static void keep_successors(struct row_search *search, unsigned parent, const struct row_set *xs,
                            const struct row_set *wanted, struct row_set *viable)
{
	for (uint64_t words = wanted->used; words;)
		viable->words[take_bit(&words)] = 0;
	for (uint64_t x_words = xs->used; x_words;) {
		const int x_word = take_bit(&x_words);

		for (uint64_t bits = xs->words[x_word]; bits; search->work++) {
			const struct successors successors =
				row_successors(&search->rule, parent, take_row(&bits, x_word));

			for (uint64_t words = wanted->used; words;) {
				const int w = take_bit(&words);

				viable->words[w] |= successor_word(successors, w);
			}
		}
	}
	for (uint64_t words = wanted->used; words;) {
		const int w = take_bit(&words);

		set_put_word(viable, w, viable->words[w] & wanted->words[w]);
	}
}

/* The rows below the candidate y, which is put on the stack if it is new. */
static struct row_set *rows_below_candidate(struct row_search *search, unsigned y,
                                            struct row_set *viable)
{
	if (!set_has(viable, y)) {
		struct candidate *const candidate = &search->candidates[search->candidate_count];

		candidate->row = y;
		candidate->below.used = 0;
		search->candidate_of[y] = (uint32_t)search->candidate_count++;
		set_add_word(viable, (int)(y / 64), UINT64_C(1) << y % 64);
	}
	return &search->candidates[search->candidate_of[y]].below;
}

/* Tries one x and one y, with the rows that may stand below x; NULL for any. */
static void add_candidate(struct row_search *search, int parent, unsigned x, unsigned y,
                          const struct row_set *zs, struct row_set *viable)
{
	const struct below below =
		allowed_below(search, parent + search->period, search->rows[parent], x, y);

	search->work++;
	for (uint64_t z_words = below.high & (zs ? zs->used : UINT64_MAX); z_words;) {
		const int z_word = take_bit(&z_words);
		uint64_t bits = below_word(below, z_word) & (zs ? zs->words[z_word] : UINT64_MAX);
		struct row_set *const below_y = bits ? rows_below_candidate(search, y, viable) : NULL;

		for (; bits; search->work++) {
			const struct successors successors =
				row_successors(&search->rule, x, take_row(&bits, z_word));

			for (uint64_t words = successor_words(successors); words;) {
				const int w = take_bit(&words);

				set_add_word(below_y, w, successor_word(successors, w));
			}
		}
	}
}

static void add_candidates(struct row_search *search, int parent, unsigned x,
                           const struct row_set *zs, const struct row_set *wanted,
                           struct row_set *viable)
{
	const struct successors successors = row_successors(&search->rule, search->rows[parent], x);

	for (uint64_t words = wanted->used; words;) {
		const int w = take_bit(&words);

		for (uint64_t bits = wanted->words[w] & successor_word(successors, w); bits;)
			add_candidate(search, parent, x, take_row(&bits, w), zs, viable);
	}
}

static void keep_candidates(struct row_search *search, int parent, const struct row_set *xs,
                            const struct row_set *wanted, struct place *target)
{
	const struct place *const x_place = &search->places[parent + search->period];
	const size_t room = search->candidate_count + ((size_t)1 << search->rule.width);

	search->out_of_memory |= !RESERVE(search->candidates, search->candidate_capacity, room);
	if (search->out_of_memory)
		return;
	target->first_candidate = search->candidate_count;
	if (x_place->has_candidates) {
		for (size_t i = x_place->first_candidate; i < x_place->end_candidate; i++)
			if (set_has(xs, search->candidates[i].row))
				add_candidates(search, parent, search->candidates[i].row,
				               &search->candidates[i].below, wanted, &target->viable);
	} else {
		for (uint64_t words = xs->used; words;) {
			const int w = take_bit(&words);

			for (uint64_t bits = xs->words[w]; bits;)
				add_candidates(search, parent, take_row(&bits, w), NULL, wanted, &target->viable);
		}
	}
	target->end_candidate = search->candidate_count;
	target->has_candidates = true;
}

void look_ahead(struct row_search *search, int j, struct row_set *results)
{
	const int period = search->period, parent = search->places[j].from, x_place = parent + period;
	struct place *const target = &search->places[j + period];
	const bool knows_parent = parent < j;
	struct row_set all_wanted, known;
	struct row_set *const wanted = knows_parent ? &all_wanted : &target->viable;
	const struct row_set *xs = &search->places[x_place].domain;

	target->viable.used = wanted->used = 0;
	target->has_candidates = false;
	for (uint64_t d_words = results->used; d_words;) {
		const int d_word = take_bit(&d_words);

		for (uint64_t bits = results->words[d_word]; bits; search->work++) {
			const struct below below = allowed_below(search, j, search->rows[j - period],
			                                         search->rows[j], take_row(&bits, d_word));

			for (uint64_t words = below.high; words;) {
				const int w = take_bit(&words);

				set_add_word(wanted, w, below_word(below, w));
			}
		}
	}
	if (!knows_parent)
		return;
	if (x_place < search->at) { /* in a fast ship, x has been chosen */
		known.used = 0;
		set_put_word(&known, search->rows[x_place] / 64, UINT64_C(1) << search->rows[x_place] % 64);
		xs = &known;
	}
	if (search->look_ahead_depth == 2)
		keep_successors(search, search->rows[parent], xs, wanted, &target->viable);
	else
		keep_candidates(search, parent, xs, wanted, target);
	if (!target->viable.used)
		results->used = 0;
}
