#include "weave.h"

/* Bit j of word i changes places with bit i of word j: in quarters first, then within each. */
static void transpose(uint64_t square[64])
{
	uint64_t low = UINT32_MAX; /* the lower `half` of every 2 * half bits */

	for (int half = 32; half > 0; half /= 2, low ^= low << half) {
		for (int i = 0; i < 64; i = (i + half + 1) & ~half) {
			const uint64_t differ = (square[i] >> half ^ square[i + half]) & low;

			square[i] ^= differ << half;
			square[i + half] ^= differ;
		}
	}
}

void weave(uint64_t *woven, const uint64_t *plain, size_t words)
{
	for (size_t first = 0; first < words; first += 64) {
		uint64_t square[64], column = first;

		for (size_t bit = 0; bit < 64; bit++, column += words) {
			const uint64_t *const word = plain + column / 64;

			square[bit] = word[0] >> column % 64 | word[1] << 1 << (63 - column % 64);
		}
		transpose(square);
		for (size_t i = 0; i < 64 && first + i < words; i++)
			woven[first + i] = square[i];
	}
}

void unweave(struct grid *grid, int64_t row, const uint64_t *woven, const uint64_t *inside,
             size_t words)
{
	for (size_t first = 0; first < words; first += 64) {
		uint64_t square[64], column = first;

		for (size_t i = 0; i < 64; i++)
			square[i] = first + i < words ? woven[first + i] & inside[first + i] : 0;
		transpose(square);
		for (size_t bit = 0; bit < 64; bit++, column += words)
			if (square[bit])
				grid_add(grid, row, (int64_t)column, square[bit]);
	}
}
