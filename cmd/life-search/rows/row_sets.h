/*
 * A row is a number with a bit for each free cell, the leftmost lowest. Under a mirror those are
 * the left half. A set of rows is a bitset: the row's low six bits choose a bit, and the others a
 * word. Most words are 0, so a set notes which are not, and loops visit only those.
 *
 * The rule gives two kinds of set, for rows a and b with b just below a:
 *
 *     below(a, b, d)     the rows that, below b, make it turn into d
 *     successors(a, b)   all that b can turn into, whatever is below it
 *
 * Tables of those would be far too large for the processor's cache. But the rule is local, so a
 * row's low and high cells matter separately, but for the few where they meet. So we look up a part
 * for each, and put any word of the set together from the parts.
 */
#ifndef ROW_SETS_H
#define ROW_SETS_H

#include "base/bits.h"
#include "rule/rule.h"

enum {
	LOW_CELLS = 6,
	MOST_WIDTH = 2 * LOW_CELLS,
	MOST_ROWS = 1 << MOST_WIDTH,
	TRIPLES = 5, /* of columns, for the widest row and the cell beyond each of its ends */
};

struct row_set {
	uint64_t used; /* bit w: word w is not 0. The other words may hold anything */
	uint64_t words[MOST_ROWS / 64];
};

static inline uint64_t set_word(const struct row_set *set, int w)
{
	return set->words[w] & -(set->used >> w & 1);
}

static inline void set_put_word(struct row_set *set, int w, uint64_t bits)
{
	set->words[w] = bits;
	set->used = (set->used & ~(UINT64_C(1) << w)) | (uint64_t)(bits != 0) << w;
}

static inline void set_add_word(struct row_set *set, int w, uint64_t bits)
{
	set->words[w] = set_word(set, w) | bits;
	set->used |= (uint64_t)(bits != 0) << w;
}

static inline bool set_has(const struct row_set *set, unsigned row)
{
	return set_word(set, (int)(row / 64)) >> row % 64 & 1;
}

/* Removes the lowest bit, and returns its number. */
static inline int take_bit(uint64_t *bits)
{
	const int lowest = lowest_bit(*bits);

	*bits &= *bits - 1;
	return lowest;
}

/* Removes the lowest bit of word w, and returns its row. */
static inline unsigned take_row(uint64_t *bits, int w)
{
	return (unsigned)(64 * w + take_bit(bits));
}

/* The rows that have certain cells dead or live: any bit of `low` in any word of `high`. */
struct row_filter {
	uint64_t low, high;
};

/* What one half of a row can turn into, for each value of the two cells where the halves meet. */
struct half_successors {
	uint64_t by_middle[4];
};

struct row_rule {
	int width, words, triples; /* the cells of a row, the words of a set, and the triples in use */
	unsigned result_cells;     /* a mask of the columns whose result matters, as in `padded` >> 1 */
	uint16_t padded[MOST_ROWS]; /* a row with the two cells beyond each end */
	uint16_t mirrored[MOST_ROWS];
	uint8_t results[1 << 15];         /* by five cells of three rows: the middle three results */
	uint64_t below[TRIPLES][1 << 13]; /* by five cells of a and b, and three of d */

	/* By seven cells of a and b. They are made when they are first needed. */
	struct half_successors successors[2][1 << 14];
	bool has_successors[2][1 << 14];
	int64_t successors_made;
};

/* For a zeroed struct. `columns` is the full width, which a mirror folds in two. */
void row_rule_make(struct row_rule *rule, const struct rule *life, int columns, bool has_mirror);

void make_half_successors(struct row_rule *rule, int half, unsigned a, unsigned b);

struct below {
	uint64_t low, high; /* the bits of each word, and the words */
	uint64_t middle;    /* by 3 high cells, a 4-bit set of the values of the top 2 low cells */
};

/* The rows are padded here, and `d` has the cell beyond its left end. */
static inline uint64_t below_part(const struct row_rule *rule, int triple, unsigned a, unsigned b,
                                  unsigned d)
{
	const int shift = 3 * triple;

	return rule->below[triple][(a >> shift & 31) << 8 | (b >> shift & 31) << 3 | (d >> shift & 7)];
}

static inline struct below rows_below(const struct row_rule *rule, unsigned a, unsigned b,
                                      unsigned d)
{
	a = rule->padded[a];
	b = rule->padded[b];
	d <<= 1;
	const uint64_t low = below_part(rule, 0, a, b, d) & below_part(rule, 1, a, b, d);

	if (rule->triples <= 2)
		return (struct below){low, 1, 0xf};
	return (struct below){low, below_part(rule, 3, a, b, d) & below_part(rule, 4, a, b, d),
	                      below_part(rule, 2, a, b, d)};
}

static inline uint64_t below_word(struct below below, int w)
{
	static const uint64_t quarters[16] = {
		0x0000000000000000, 0x000000000000ffff, 0x00000000ffff0000, 0x00000000ffffffff,
		0x0000ffff00000000, 0x0000ffff0000ffff, 0x0000ffffffff0000, 0x0000ffffffffffff,
		0xffff000000000000, 0xffff00000000ffff, 0xffff0000ffff0000, 0xffff0000ffffffff,
		0xffffffff00000000, 0xffffffff0000ffff, 0xffffffffffff0000, 0xffffffffffffffff};

	return below.low & quarters[below.middle >> w % 8 * 4 & 15];
}

struct successors {
	const struct half_successors *low, *high; /* the second is NULL if a row has no high cells */
};

static inline const struct half_successors *half_successors(struct row_rule *rule, int half,
                                                            unsigned a, unsigned b)
{
	const unsigned shift = half ? LOW_CELLS - 1 : 0,
				   index = (a >> shift & 127) << 7 | (b >> shift & 127);

	if (!rule->has_successors[half][index])
		make_half_successors(rule, half, a, b);
	return &rule->successors[half][index];
}

static inline struct successors row_successors(struct row_rule *rule, unsigned a, unsigned b)
{
	return (struct successors){half_successors(rule, 0, a, b),
	                           rule->width > LOW_CELLS ? half_successors(rule, 1, a, b) : NULL};
}

static inline uint64_t successor_words(struct successors successors)
{
	if (!successors.high)
		return 1;
	const uint64_t *const high = successors.high->by_middle;

	return high[0] | high[1] | high[2] | high[3];
}

static inline uint64_t successor_word(struct successors successors, int w)
{
	const uint64_t *const low = successors.low->by_middle;

	if (!successors.high)
		return low[0];
	const uint64_t *const high = successors.high->by_middle;

	return (low[0] & -(high[0] >> w & 1)) | (low[1] & -(high[1] >> w & 1)) |
	       (low[2] & -(high[2] >> w & 1)) | (low[3] & -(high[3] >> w & 1));
}

#endif
