/* The loops for a bounded world: one generation of a block of rows, and the margin of such rows. */
#ifndef BLOCK_LOOP_H
#define BLOCK_LOOP_H

#include "circuit.h"
#include "lookup.h"

/* A vector of a row's cells, with their left and right neighbours. */
INLINE struct line line_at(const uint64_t *words, bool interleaved)
{
	const vector cells = load(words);

	if (interleaved)
		return (struct line){load(words - LANES), cells, load(words + LANES)};

	/* The cell at each end of a word has a neighbour in the word before or after. */
	return (struct line){cells << 1 | load(words - 1) >> 63, cells,
	                     cells >> 1 | load(words + 1) << 63};
}

/*
 * Goes down each column of vectors, two rows at a time. The sums a to d are those in circuit.h's
 * picture. This round's c and d are the next round's a and b, so no row is summed twice.
 */
INLINE void block_by_counts(const struct circuit *restrict circuit, struct block block,
                            bool interleaved)
{
	const size_t stride = block.stride;

	for (size_t word = 0; word < block.words; word += LANES) {
		const uint64_t *from = block.from + word;
		uint64_t *to = block.to + word;
		const vector inside = load(block.inside + word);
		struct line upper = line_at(from, interleaved);
		struct sum a = add_line(line_at(from - stride, interleaved)), b = add_line(upper);

		for (size_t rows_left = block.rows; rows_left > 0; rows_left -= 2) {
			const struct line lower = line_at(from + stride, interleaved);
			const struct sum c = add_line(lower);
			const struct pair_sum b_and_c = add_sums(b, c);

			store(to, apply_rule(circuit, b_and_c, a, upper.cells) & inside);
			if (rows_left == 1)
				break;
			upper = line_at(from + 2 * stride, interleaved);
			const struct sum d = add_line(upper);

			store(to + stride, apply_rule(circuit, b_and_c, d, lower.cells) & inside);
			a = c;
			b = d;
			from += 2 * stride;
			to += 2 * stride;
		}
	}
}

/* Under these rules the rows are never interleaved. */
static TARGET void block_by_table(const struct circuit *restrict circuit, struct block block)
{
	for (size_t row = 0; row < block.rows; row++) {
		for (size_t word = 0; word < block.words; word += LANES) {
			const uint64_t *const from = block.from + row * block.stride + word;
			const vector next =
				apply_table(circuit, line_at(from - block.stride, false), line_at(from, false),
			                line_at(from + block.stride, false));

			store(block.to + row * block.stride + word, next & load(block.inside + word));
		}
	}
}

static TARGET void step_block(const struct circuit *circuit, const struct block *block)
{
	/* The arguments are constants, so each call becomes a loop of its own with no test in it. */
	if (circuit->kind == CIRCUIT_TABLE)
		block_by_table(circuit, *block);
	else if (circuit->kind == CIRCUIT_CONWAY && block->interleaved)
		block_by_counts(NULL, *block, true);
	else if (circuit->kind == CIRCUIT_CONWAY)
		block_by_counts(NULL, *block, false);
	else if (block->interleaved)
		block_by_counts(circuit, *block, true);
	else
		block_by_counts(circuit, *block, false);
}

/* A vector that is 1 in this lane, and 0 in the others. */
INLINE vector one_in_lane(size_t lane)
{
	static const uint64_t lanes[2 * LANES] = {[LANES] = 1};

	return load(lanes + LANES - lane);
}

/*
 * See the picture in bounded/buffers.h. The left margin is the row's last vector, rotated by one
 * lane (one word). The lane that comes round is also shifted by 1 bit, which `<< first_lane` does,
 * since each lane has its own shift count. The right margin is the mirror image.
 *
 * This is in the kernel so that it can write whole vectors: a processor stalls when it loads a
 * vector that was just written in parts.
 */
static TARGET void fill_margin(const struct interleaved_rows *given)
{
	const struct interleaved_rows rows = *given; /* a copy, which the stores cannot change */
	const vector first_lane = one_in_lane(0), last_lane = one_in_lane(LANES - 1);
	const vector last_cells_lane = one_in_lane(rows.last_word % LANES);
	uint64_t *row = rows.first;

	for (size_t i = 0; i < rows.rows; i++, row += rows.stride) {
		const vector first = load(row), last = load(row + rows.words - LANES);
		const uint64_t before_first_cell = rows.wrap ? row[rows.last_word] >> rows.last_bit : 0;
		const vector left = halves_from(last, last, HALVES - 2),
					 right = halves_from(first, first, 2);

		store(row - LANES, left << first_lane | (first_lane & before_first_cell));
		store(row + rows.words, right >> last_lane);
		if (rows.wrap) {
			/* On a torus the row's first cell also follows its last. */
			uint64_t *const after_last_cell = row + rows.last_word / LANES * LANES + LANES;

			store(after_last_cell, load(after_last_cell) | (last_cells_lane & row[0])
			                                                   << rows.last_bit);
		}
	}
}

#endif
