#include "interleave.h"

/* Cuts the square into squares of side 2 * half, and swaps two opposite quarters of each. */
static inline void swap_quarters(uint64_t square[64], int half, uint64_t lower_halves)
{
	for (uint64_t *top = square; top < square + 64; top += half + half) {
		for (int i = 0; i < half; i++) {
			const uint64_t differ = (top[i] >> half ^ top[i + half]) & lower_halves;

			top[i] ^= differ << half;
			top[i + half] ^= differ;
		}
	}
}

/* Bit j of word i changes places with bit i of word j. Spelt out, the steps compile to vectors. */
static void transpose(uint64_t square[64])
{
	swap_quarters(square, 32, 0x00000000ffffffff);
	swap_quarters(square, 16, 0x0000ffff0000ffff);
	swap_quarters(square, 8, 0x00ff00ff00ff00ff);
	swap_quarters(square, 4, 0x0f0f0f0f0f0f0f0f);
	swap_quarters(square, 2, 0x3333333333333333);
	swap_quarters(square, 1, 0x5555555555555555);
}

/* The word of the next strand. */
static size_t next_word(struct loom loom, size_t word)
{
	return word + loom.lanes < loom.words ? word + loom.lanes : word + loom.lanes - loom.words + 1;
}

void weave(uint64_t *woven, const uint64_t *plain, struct loom loom)
{
	for (size_t first = 0, to = 0; first < loom.words; first += 64) {
		uint64_t square[64], column = first;

		for (size_t bit = 0; bit < 64; bit++, column += loom.words) {
			const uint64_t *const word = plain + column / 64;

			square[bit] = word[0] >> column % 64 | word[1] << 1 << (63 - column % 64);
		}
		transpose(square);
		for (size_t i = 0; i < 64 && first + i < loom.words; i++, to = next_word(loom, to))
			woven[to] = square[i];
	}
}

void unweave(struct grid *grid, int64_t row, const uint64_t *woven, const uint64_t *inside,
             struct loom loom)
{
	for (size_t first = 0, from = 0; first < loom.words; first += 64) {
		uint64_t square[64], column = first;

		for (size_t i = 0; i < 64; i++, from = next_word(loom, from))
			square[i] = first + i < loom.words ? woven[from] & inside[from] : 0;
		transpose(square);
		for (size_t bit = 0; bit < 64; bit++, column += loom.words)
			if (square[bit])
				grid_add(grid, row, (int64_t)column, square[bit]);
	}
}
