/* The tables of row_sets.h. */
#include "row_sets.h"

/* The result of the middle row. Bit 0 is the cell beyond its left end. */
static unsigned evolve(const struct row_rule *rule, unsigned a, unsigned b, unsigned c)
{
	unsigned result = 0;

	a = rule->padded[a];
	b = rule->padded[b];
	c = rule->padded[c];
	for (int shift = 0; shift < 3 * rule->triples; shift += 3)
		result |=
			(unsigned)
				rule->results[(a >> shift & 31) << 10 | (b >> shift & 31) << 5 | (c >> shift & 31)]
			<< shift;
	return result & rule->result_cells;
}

void make_half_successors(struct row_rule *rule, int half, unsigned a, unsigned b)
{
	const unsigned shift = half ? LOW_CELLS - 1 : 0,
				   index = (a >> shift & 127) << 7 | (b >> shift & 127);
	const unsigned rows = 1U << rule->width;
	const bool is_split = rule->width > LOW_CELLS;

	for (unsigned c = 0; c < rows && c >> shift < 128; c += 1U << shift) {
		const unsigned result = evolve(rule, a, b, c), d = result >> 1;
		const bool spills_left = result & 1, spills_right = d >= rows;

		if (!(half ? spills_right : spills_left || (spills_right && !is_split)))
			rule->successors[half][index].by_middle[is_split ? c >> (LOW_CELLS - 1) & 3 : 0] |=
				UINT64_C(1) << (half ? d / 64 : d % 64);
	}
	rule->has_successors[half][index] = true;
	rule->successors_made++;
}

/*
 * The bit that stands for row c in a triple's part of `struct below`. A triple's results depend on
 * five cells of c:
 *
 *     triple       0     1     2      3      4
 *     cells of c   0-2   1-5   4-8    7-11   10-11
 *     part         low   low   middle high   high
 */
static unsigned part_bit(int triple, unsigned c)
{
	return triple < 2 ? c % 64 : triple == 2 ? c / 16 % 32 : c / 64;
}

static void make_triple(struct row_rule *rule, int triple)
{
	const unsigned counted = rule->result_cells >> 3 * triple & 7;
	uint64_t by_cells[32] = {0};

	for (unsigned c = 0; c < 1U << rule->width; c++)
		by_cells[rule->padded[c] >> 3 * triple & 31] |= UINT64_C(1) << part_bit(triple, c);
	for (unsigned cells = 0; cells < 1 << 15; cells++)
		rule->below[triple][cells >> 5 << 3 | (rule->results[cells] & counted)] |=
			by_cells[cells & 31];
}

void row_rule_make(struct row_rule *rule, const struct rule *life, int columns, bool has_mirror)
{
	const int width = has_mirror ? (columns + 1) / 2 : columns;
	const int results = 1 + width + !has_mirror;

	rule->width = width;
	rule->words = ((1 << width) + 63) / 64;
	rule->triples = (results + 2) / 3;
	rule->result_cells = (1U << results) - 1;
	for (unsigned row = 0; row < 1U << width; row++) {
		const unsigned beyond = has_mirror ? row << 1 >> (columns - width) & 1 : 0;

		rule->padded[row] = (uint16_t)((row | beyond << width) << 2);
		rule->mirrored[row] = (uint16_t)(rule->mirrored[row / 2] / 2 | row % 2 << (width - 1));
	}
	const unsigned without_last = 0x3def; /* the first four cells of each of three rows of five */

	/* This reads a neighbourhood mirrored, which does not matter to an isotropic rule. */
	for (unsigned cells = 0; cells < 1 << 15; cells++) {
		const unsigned first =
			rule_lives(life, (cells >> 4 & 0700) | (cells >> 2 & 070) | (cells & 07));

		/* The other two are the first two of the rows moved by a column, and those are done. */
		rule->results[cells] =
			(uint8_t)(first | (rule->results[cells >> 1 & without_last] & 3U) << 1);
	}
	for (int triple = 0; triple < (rule->triples > 2 ? TRIPLES : 2); triple++)
		make_triple(rule, triple);
}
