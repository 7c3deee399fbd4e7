/*
 * Cut a plain row of W words into 64 runs of W cells, and write the runs one below the other. Then
 * each column of that table is a word of the interleaved row. So going from one order to the other
 * is transposing a matrix of bits, which is done here in squares of 64x64.
 */
#include "buffers.h"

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

/*
 * Bit j of word i changes places with bit i of word j. The six rounds are written out, since with
 * constant arguments the compiler turns them into vector instructions.
 */
static void transpose(uint64_t square[64])
{
	swap_quarters(square, 32, 0x00000000ffffffff);
	swap_quarters(square, 16, 0x0000ffff0000ffff);
	swap_quarters(square, 8, 0x00ff00ff00ff00ff);
	swap_quarters(square, 4, 0x0f0f0f0f0f0f0f0f);
	swap_quarters(square, 2, 0x3333333333333333);
	swap_quarters(square, 1, 0x5555555555555555);
}

/* The word that holds the next column: one vector on, or after the last, the first's next lane. */
static size_t next_word(struct row_shape shape, size_t word)
{
	const size_t next = word + shape.lanes;

	return next < shape.words ? next : next - shape.words + 1;
}

/* The 64 cells of a plain row that start at a column. Two shifts avoid one by 64, which C lacks. */
static uint64_t cells_from(const uint64_t *plain, uint64_t column)
{
	const uint64_t *const word = plain + column / 64;

	return word[0] >> column % 64 | word[1] << 1 << (63 - column % 64);
}

void interleave_row(uint64_t *interleaved, const uint64_t *plain, struct row_shape shape)
{
	size_t word = 0;

	for (size_t first = 0; first < shape.words; first += 64) {
		uint64_t square[64];

		for (uint64_t run = 0; run < 64; run++)
			square[run] = cells_from(plain, run * shape.words + first);
		transpose(square);
		for (size_t i = 0; i < 64 && first + i < shape.words; i++) {
			interleaved[word] = square[i];
			word = next_word(shape, word);
		}
	}
}

void deinterleave_row(struct grid *grid, int64_t row, const uint64_t *interleaved,
                      const uint64_t *inside, struct row_shape shape)
{
	size_t word = 0;

	for (size_t first = 0; first < shape.words; first += 64) {
		uint64_t square[64];

		for (size_t i = 0; i < 64; i++) {
			square[i] = first + i < shape.words ? interleaved[word] & inside[word] : 0;
			word = next_word(shape, word);
		}
		transpose(square);
		for (uint64_t run = 0; run < 64; run++)
			if (square[run])
				grid_add(grid, row, (int64_t)(run * shape.words + first), square[run]);
	}
}
