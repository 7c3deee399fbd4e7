/* The loops of a kernel, for the vector width that circuit.h was given. */
#ifndef LOOPS_H
#define LOOPS_H

#include "lookup.h"

enum { BATCH = 16 }; /* tiles stepped together: enough to keep the processor's pipeline full */

/* In a plain row, the next words bring in the end bits. */
INLINE struct line line_at(const uint64_t *words, bool woven)
{
	const vector cells = load(words);

	if (woven)
		return (struct line){load(words - LANES), cells, load(words + LANES)};
	return (struct line){cells << 1 | load(words - 1) >> 63, cells,
	                     cells >> 1 | load(words + 1) << 63};
}

INLINE struct sum add_across(struct line line)
{
	return add_three(line.left, line.right, line.cells);
}

/* Walks down each column of vectors, two rows at a time, so that they stay in registers. */
INLINE void block_loop(const struct circuit *restrict circuit, struct block block, bool woven)
{
	const size_t stride = block.stride;

	for (size_t word = 0; word < block.words; word += LANES) {
		const uint64_t *from = block.from + word;
		uint64_t *to = block.to + word;
		const vector inside = load(block.inside + word);
		struct line upper = line_at(from, woven);
		struct sum a = add_across(line_at(from - stride, woven)), b = add_across(upper);

		for (size_t left = block.rows; left > 0; left -= 2, from += 2 * stride, to += 2 * stride) {
			const struct line lower = line_at(from + stride, woven);
			const struct sum c = add_across(lower);
			const struct pair shared = add_lines(b, c);

			store(to, apply_rule(circuit, shared, a, upper.cells) & inside);
			if (left == 1)
				break;
			upper = line_at(from + 2 * stride, woven);
			a = c;
			b = add_across(upper);
			store(to + stride, apply_rule(circuit, shared, b, lower.cells) & inside);
		}
	}
}

/* Its rows are never woven. */
static TARGET void block_by_table(const struct circuit *restrict circuit, struct block block)
{
	for (size_t row = 0; row < block.rows; row++) {
		for (size_t word = 0; word < block.words; word += LANES) {
			const uint64_t *const from = block.from + row * block.stride + word;

			store(block.to + row * block.stride + word,
			      apply_table(circuit, line_at(from - block.stride, false), line_at(from, false),
			                  line_at(from + block.stride, false)) &
			          load(block.inside + word));
		}
	}
}

static TARGET void step_block(const struct circuit *circuit, const struct block *block)
{
	/* Each call is compiled into a loop of its own, with no test left in it. */
	if (circuit->wiring == WIRING_TABLE)
		block_by_table(circuit, *block);
	else if (circuit->wiring == WIRING_CONWAY && block->woven)
		block_loop(NULL, *block, true);
	else if (circuit->wiring == WIRING_CONWAY)
		block_loop(NULL, *block, false);
	else if (block->woven)
		block_loop(circuit, *block, true);
	else
		block_loop(circuit, *block, false);
}

/* A vector that is 1 in this lane, and 0 in the others. */
INLINE vector only_lane(size_t lane)
{
	static const uint64_t lanes[2 * LANES] = {[LANES] = 1};

	return load(lanes + LANES - lane);
}

/* It writes whole vectors, since reading one that was just written in parts makes a processor wait.
 */
static TARGET void fill_margin(const struct margin *given)
{
	struct margin margin = *given; /* which the stores cannot change */
	const vector first = only_lane(0), last = only_lane(LANES - 1),
				 beyond = only_lane(margin.last_word % LANES);

	for (uint64_t *words = margin.words; margin.rows > 0; margin.rows--, words += margin.stride) {
		const vector left = load(words + margin.count - LANES), right = load(words);
		uint64_t *const after = words + margin.last_word / LANES * LANES + LANES;

		store(words - LANES,
		      LANE_BEFORE(left) << first |
		          (first & (margin.wrap ? words[margin.last_word] >> margin.last_bit : 0)));
		store(words + margin.count, LANE_AFTER(right) >> last);
		if (margin.wrap)
			store(after, load(after) | (beyond & words[0]) << margin.last_bit);
	}
}

/*
 * Steps padded tiles that are stacked end to end. Here the lines of the circuit are columns.
 * What leaks in from the next row of a word or the next tile of the stack only spoils the halo.
 */
INLINE void stack_loop(const struct circuit *circuit, const uint32_t *from, uint32_t *to,
                       size_t rows)
{
	for (size_t row = 0; row < rows; row += sizeof(vector) / sizeof *from) {
		const vector alive = load(from + row);
		const struct sum line = add_three(load(from + row - 1), load(from + row + 1), alive);
		const struct sum left = {line.ones << 1, line.twos << 1};
		const struct sum right = {line.ones >> 1, line.twos >> 1};

		store(to + row, apply_rule(circuit, add_lines(left, right), line, alive));
	}
}

static TARGET void stack_by_table(const struct circuit *restrict circuit, const uint32_t *from,
                                  uint32_t *to, size_t rows)
{
	for (size_t row = 0; row < rows; row += sizeof(vector) / sizeof *from)
		store(to + row, apply_table(circuit, line_of(load(from + row - 1)),
		                            line_of(load(from + row)), line_of(load(from + row + 1))));
}

/* Joins rows of three tiles that lie side by side. */
INLINE void join_rows(uint32_t *restrict to, struct tile *const three[3], int now, int first,
                      int count)
{
	const uint32_t *const west = three[0]->sides[now] + first;
	const uint32_t *const middle = three[1]->sides[now] + first;
	const uint32_t *const east = three[2]->sides[now] + first;

	for (int row = 0; row < count; row++)
		to[row] = west[row] >> TILE | middle[row] | east[row] << TILE;
}

INLINE void gather(uint32_t *padded, const struct tile *tile, int now)
{
	join_rows(padded, tile->around + NORTH_WEST, now, TILE - HALO, HALO);
	join_rows(padded + HALO, tile->around + WEST, now, 0, TILE);
	join_rows(padded + HALO + TILE, tile->around + SOUTH_WEST, now, 0, HALO);
}

/* Counts the tile's own cells, in the generation so long before the end of the pass. */
INLINE void count_cells(const uint32_t *padded, struct tile *tile, int side, int before,
                        int64_t totals[HALO])
{
	int population = 0;

	UNROLLED
	for (int row = HALO; row < HALO + TILE; row += 2) {
		uint64_t two_rows;

		memcpy(&two_rows, padded + row, sizeof two_rows);
		population += count_bits(two_rows & ((uint64_t)OWN_BITS << 32 | OWN_BITS));
	}
	totals[before] += population - tile->population[side][before];
	tile->population[side][before] = (int16_t)population;
}

/* Writes a side of the tile, and notes how that differs from what the side held. */
INLINE void scatter(const uint32_t *restrict padded, struct tile *tile, int side, int reach)
{
	uint32_t *const cells = tile->sides[side];
	uint32_t changes[TILE];

	for (int row = 0; row < TILE; row++) {
		changes[row] = cells[row] ^ (padded[HALO + row] & OWN_BITS);
		cells[row] ^= changes[row];
	}
	/* The usual reach, as a constant, compiles to code without loops. */
	tile->stirred = reach == HALO ? tiles_reached(changes, HALO) : tiles_reached(changes, reach);
}

static TARGET void step_tiles(const struct circuit *circuit, struct tile *const *tiles,
                              size_t count, struct tile_pass pass, int64_t populations[HALO])
{
	_Alignas(64) uint32_t stacks[2][(BATCH + 2) * PADDED]; /* a tile's room spare at each end */

	for (size_t done = 0; done < count; done += BATCH) {
		const size_t batch = count - done < BATCH ? count - done : BATCH, rows = batch * PADDED;
		uint32_t *from = stacks[0] + PADDED, *to = stacks[1] + PADDED;

		from[-1] = from[rows] = to[-1] = to[rows] = 0;
		for (size_t i = 0; i < batch; i++)
			gather(from + i * PADDED, tiles[done + i], pass.now);
		for (int left = pass.generations - 1; left >= 0; left--) {
			uint32_t *const stepped = to;

			if (circuit->wiring == WIRING_CONWAY)
				stack_loop(NULL, from, to, rows);
			else if (circuit->wiring == WIRING_TABLE)
				stack_by_table(circuit, from, to, rows);
			else
				stack_loop(circuit, from, to, rows);
			to = from;
			from = stepped;
			for (size_t i = 0; i < batch && (pass.counted || !left); i++)
				count_cells(from + i * PADDED, tiles[done + i], !pass.now, left, populations);
		}
		for (size_t i = 0; i < batch; i++)
			scatter(from + i * PADDED, tiles[done + i], !pass.now, pass.generations);
	}
}

/* Seen as 4x4 fields of 16 bits, the four words are transposed: leaves become rows, and back. */
INLINE void transpose_fields(vector words[4])
{
	UNROLLED
	for (int i = 0; i < 4; i++) {
		const int apart = i < 2 ? 2 : 1, first = i < 2 ? i : 2 * (i - 2);
		const vector differ = (words[first] >> 16 * apart ^ words[first + apart]) &
		                      (i < 2 ? 0x00000000ffffffff : 0x0000ffff0000ffff);

		words[first] ^= differ << 16 * apart;
		words[first + apart] ^= differ;
	}
}

/* Row r of a square is word r / DEPTH of vector r % DEPTH, so the next row is in the next vector.
 */
enum { DEPTH = 64 / LANES, GROUPS = DEPTH / 4 };

/* What comes in round the edges spoils a cell a generation, and never reaches the middle. */
INLINE void square_loop(const struct circuit *circuit, vector rows[DEPTH], int generations)
{
	for (; generations > 0; generations--) {
		const vector below = LANE_AFTER(rows[0]);
		struct sum a = add_across(line_of(LANE_BEFORE(rows[DEPTH - 1]))),
				   b = add_across(line_of(rows[0]));

		UNROLLED
		for (int i = 0; i < DEPTH; i += 2) {
			const struct sum c = add_across(line_of(rows[i + 1])),
							 d = add_across(line_of(i + 2 < DEPTH ? rows[i + 2] : below));
			const struct pair shared = add_lines(b, c);

			rows[i] = apply_rule(circuit, shared, a, rows[i]);
			rows[i + 1] = apply_rule(circuit, shared, d, rows[i + 1]);
			a = c;
			b = d;
		}
	}
}

INLINE void square_by_table(const struct circuit *circuit, vector rows[DEPTH], int generations)
{
	vector old[DEPTH + 2], next[DEPTH];

	memcpy(next, rows, sizeof next);
	for (; generations > 0; generations--) {
		old[0] = LANE_BEFORE(next[DEPTH - 1]);
		memcpy(old + 1, next, sizeof next);
		old[DEPTH + 1] = LANE_AFTER(next[0]);
		for (int i = 0; i < DEPTH; i++)
			next[i] =
				apply_table(circuit, line_of(old[i]), line_of(old[i + 1]), line_of(old[i + 2]));
	}
	memcpy(rows, next, sizeof next);
}

static TARGET void step_square(const struct circuit *circuit, const uint64_t *const leaves[16],
                               int generations, uint64_t middle[4][4])
{
	_Alignas(vector) uint64_t words[GROUPS][4][LANES]; /* four rows of each of four leaves */
	vector rows[DEPTH];

	UNROLLED
	for (int lane = 0; lane < LANES; lane++)
		UNROLLED
	for (int i = 0; i < 4 * GROUPS; i++)
		words[i / 4][i % 4][lane] =
			leaves[(lane * GROUPS + i / 4) / 4 * 4 + i % 4][(lane * GROUPS + i / 4) % 4];
	UNROLLED
	for (int i = 0; i < DEPTH; i++)
		rows[i] = load(words[i / 4][i % 4]);
	UNROLLED
	for (int i = 0; i < DEPTH; i += 4)
		transpose_fields(rows + i);
	if (circuit->wiring == WIRING_CONWAY)
		square_loop(NULL, rows, generations);
	else if (circuit->wiring == WIRING_TABLE)
		square_by_table(circuit, rows, generations);
	else
		square_loop(circuit, rows, generations);
	UNROLLED
	for (int i = 0; i < DEPTH; i += 4) {
		transpose_fields(rows + i);
		store(words[i / 4][1], rows[i + 1]);
		store(words[i / 4][2], rows[i + 2]);
	}
	UNROLLED
	for (int i = 4; i < 12; i++) {
		middle[i / 8 * 2][i % 4] = words[i % GROUPS][1][i / GROUPS];
		middle[i / 8 * 2 + 1][i % 4] = words[i % GROUPS][2][i / GROUPS];
	}
}

#endif
