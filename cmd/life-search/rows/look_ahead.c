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
 * With two layers we keep each y that is in the image of some x. With three, each x also carries
 * the set of all z that can stand below it, as its prospect. One of those must give y, and the
 * images of those that do are y's own prospect. That costs more at each place, but pays for slow
 * ships and long periods, where a mistake would take many places to show.
 */
#include "rows.h"

#include "base/array.h"

static void keep_images(struct row_search *search, unsigned parent, const struct row_set *xs,
                        const struct row_set *wanted, struct row_set *support)
{
	for (uint64_t words = wanted->used; words;)
		support->words[take_bit(&words)] = 0;
	for (uint64_t x_words = xs->used; x_words;) {
		const int x_word = take_bit(&x_words);

		for (uint64_t bits = xs->words[x_word]; bits; search->work++) {
			const struct image image = row_image(&search->rule, parent, take_row(&bits, x_word));

			for (uint64_t words = wanted->used; words;) {
				const int w = take_bit(&words);

				support->words[w] |= image_word(image, w);
			}
		}
	}
	for (uint64_t words = wanted->used; words;) {
		const int w = take_bit(&words);

		set_put_word(support, w, support->words[w] & wanted->words[w]);
	}
}

/* The prospect of y, which is put on the stack if it is new. */
static struct row_set *prospect_of(struct row_search *search, unsigned y, struct row_set *support)
{
	if (!set_has(support, y)) {
		struct prospect *const prospect = &search->prospects[search->prospect_count];

		prospect->row = y;
		prospect->below.used = 0;
		search->prospect_of[y] = (uint32_t)search->prospect_count++;
		set_add_word(support, (int)(y / 64), UINT64_C(1) << y % 64);
	}
	return &search->prospects[search->prospect_of[y]].below;
}

/* Tries one x and one y, with the rows that may stand below x; NULL for any. */
static void add_prospect(struct row_search *search, int parent, unsigned x, unsigned y,
                         const struct row_set *zs, struct row_set *support)
{
	const struct below below =
		allowed_below(search, parent + search->period, search->rows[parent], x, y);

	search->work++;
	for (uint64_t z_words = below.high & (zs ? zs->used : UINT64_MAX); z_words;) {
		const int z_word = take_bit(&z_words);
		uint64_t bits = below_word(below, z_word) & (zs ? zs->words[z_word] : UINT64_MAX);
		struct row_set *const prospect = bits ? prospect_of(search, y, support) : NULL;

		for (; bits; search->work++) {
			const struct image image = row_image(&search->rule, x, take_row(&bits, z_word));

			for (uint64_t words = image_words(image); words;) {
				const int w = take_bit(&words);

				set_add_word(prospect, w, image_word(image, w));
			}
		}
	}
}

static void add_prospects(struct row_search *search, int parent, unsigned x,
                          const struct row_set *zs, const struct row_set *wanted,
                          struct row_set *support)
{
	const struct image image = row_image(&search->rule, search->rows[parent], x);

	for (uint64_t words = wanted->used; words;) {
		const int w = take_bit(&words);

		for (uint64_t bits = wanted->words[w] & image_word(image, w); bits;)
			add_prospect(search, parent, x, take_row(&bits, w), zs, support);
	}
}

static void keep_prospects(struct row_search *search, int parent, const struct row_set *xs,
                           const struct row_set *wanted, struct place *target)
{
	const struct place *const x_place = &search->places[parent + search->period];
	const size_t room = search->prospect_count + ((size_t)1 << search->rule.width);

	search->out_of_memory |= !RESERVE(search->prospects, search->prospect_capacity, room);
	if (search->out_of_memory)
		return;
	target->first_prospect = search->prospect_count;
	if (x_place->has_prospects) {
		for (size_t i = x_place->first_prospect; i < x_place->end_prospect; i++)
			if (set_has(xs, search->prospects[i].row))
				add_prospects(search, parent, search->prospects[i].row, &search->prospects[i].below,
				              wanted, &target->support);
	} else {
		for (uint64_t words = xs->used; words;) {
			const int w = take_bit(&words);

			for (uint64_t bits = xs->words[w]; bits;)
				add_prospects(search, parent, take_row(&bits, w), NULL, wanted, &target->support);
		}
	}
	target->end_prospect = search->prospect_count;
	target->has_prospects = true;
}

void look_ahead(struct row_search *search, int j, struct row_set *results)
{
	const int period = search->period, parent = search->places[j].from, x_place = parent + period;
	struct place *const target = &search->places[j + period];
	const bool knows_parent = parent < j;
	struct row_set all_wanted, known;
	struct row_set *const wanted = knows_parent ? &all_wanted : &target->support;
	const struct row_set *xs = &search->places[x_place].domain;

	target->support.used = wanted->used = 0;
	target->has_prospects = false;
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
	if (search->layers == 2)
		keep_images(search, search->rows[parent], xs, wanted, &target->support);
	else
		keep_prospects(search, parent, xs, wanted, target);
	if (!target->support.used)
		results->used = 0;
}
