#include "sides.h"

#include "bits.h"
#include "weave.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 8 }; /* words in a cache line */

/* Gives the ends of a torus's plain rows their neighbours: the cell at the other end. */
static void join_plain(const struct sides *sides, uint64_t *words, int64_t rows)
{
	const uint64_t columns = (uint64_t)sides->columns, last = columns - 1;
	const size_t stride = sides->stride;

	for (; rows > 0; rows--, words += stride) {
		const uint64_t kept = words[columns / 64] & low_bits((int64_t)(columns % 64));

		words[-1] = words[last / 64] << (63 - last % 64);
		words[columns / 64] = kept | (words[0] & 1) << columns % 64;
	}
}

/* The same for woven rows, which need their margin behind a wall too. */
static void join_woven(const struct sides *sides, uint64_t *words, int64_t rows)
{
	const size_t count = sides->words, stride = sides->stride;
	const int64_t word = sides->last_word, bit = sides->last_bit;
	const bool wrap = sides->wrap;

	for (; rows > 0; rows--, words += stride) {
		words[-1] = words[count - 1] << 1;
		words[count] = words[0] >> 1;
		if (wrap) {
			words[-1] |= words[word] >> bit & 1;
			words[word + 1] |= (words[0] & 1) << bit;
		}
	}
}

void sides_fill_margin(const struct sides *sides, int side, int64_t first, int64_t end)
{
	const size_t size = (sides->words + 2) * sizeof(uint64_t);

	if (sides->woven)
		join_woven(sides, sides_row(sides, side, first), end - first);
	else if (sides->wrap)
		join_plain(sides, sides_row(sides, side, first), end - first);
	if (sides->wrap && first == 0)
		memcpy(sides_row(sides, side, sides->rows) - 1, sides_row(sides, side, 0) - 1, size);
	if (sides->wrap && end == sides->rows)
		memcpy(sides_row(sides, side, -1) - 1, sides_row(sides, side, end - 1) - 1, size);
}

static size_t round_up(size_t count, size_t multiple)
{
	return (count + multiple - 1) / multiple * multiple;
}

/* Lays out the mask and both sides, all zero, in one piece of memory. */
static bool make_room(struct sides *sides)
{
	const size_t stride = sides->stride;

	if ((uint64_t)sides->rows + 3 > SIZE_MAX / 4 / stride)
		return false;
	const size_t side = sides_words(sides) + 2 * stride, count = ALIGNMENT + stride + 2 * side;

	if (count > sides->capacity) {
		free(sides->memory);
		sides->memory = calloc(count, sizeof *sides->memory);
		sides->capacity = sides->memory ? count : 0;
		if (!sides->memory)
			return false;
	} else {
		memset(sides->memory, 0, count * sizeof *sides->memory);
	}
	sides->inside = sides->memory + -(uintptr_t)sides->memory / sizeof(uint64_t) % ALIGNMENT;
	sides->cells[0] = sides->inside + 2 * stride;
	sides->cells[1] = sides->cells[0] + side;
	return true;
}

bool sides_load(struct sides *sides, const struct grid *grid, bool wrap, size_t lanes)
{
	*sides = (struct sides){
		.wrap = wrap,
		.rows = grid->rows,
		.columns = grid->columns,
		.words = round_up(grid->stride, lanes),
		.stride = round_up(grid->stride, lanes) + round_up(2, lanes),
		.memory = sides->memory,
		.capacity = sides->capacity,
	};
	if (!make_room(sides))
		return false;
	for (size_t word = 0; word < grid->stride; word++)
		sides->inside[word] = low_bits(grid->columns - 64 * (int64_t)word);
	for (int64_t row = 0; row < grid->rows; row++)
		memcpy(sides_row(sides, 0, row), grid_row(grid, row), grid->stride * sizeof *grid->words);
	sides_fill_margin(sides, 0, 0, grid->rows);
	return true;
}

void sides_weave(struct sides *sides)
{
	const int64_t words = (int64_t)sides->words;
	const int plain = sides->now;

	sides->last_word = (sides->columns - 1) % words;
	sides->last_bit = (sides->columns - 1) / words;
	for (int64_t row = 0; row < sides->rows; row++)
		weave(sides_row(sides, !plain, row), sides_row(sides, plain, row), sides->words);
	for (int64_t word = 0; word < words; word++)
		sides->inside[word] = low_bits((sides->columns - word + words - 1) / words);
	sides->now = !plain;
	sides->woven = true;
	sides_fill_margin(sides, !plain, 0, sides->rows);
}

bool sides_store(const struct sides *sides, struct grid *grid)
{
	if ((sides->woven || grid->rows != sides->rows || grid->columns != sides->columns) &&
	    !grid_reset(grid, sides->rows, sides->columns))
		return false;
	if (sides->woven) {
		for (int64_t row = 0; row < grid->rows; row++)
			unweave(grid, row, sides_row(sides, sides->now, row), sides->inside, sides->words);
		return true;
	}
	const uint64_t *from = sides->cells[sides->now];
	const size_t words = grid->stride, stride = sides->stride;
	uint64_t *const end = grid_row(grid, grid->rows);

	for (uint64_t *to = grid->words; to < end; to += words, from += stride)
		for (size_t word = 0; word < words; word++)
			to[word] = from[word] & sides->inside[word];
	return true;
}

void sides_free(struct sides *sides)
{
	free(sides->memory);
	*sides = (struct sides){0};
}
