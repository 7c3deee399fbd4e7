#include "buffers.h"

#include "base/bits.h"
#include "interleave.h"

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

void sides_fill_margin(const struct sides *sides, int side, int64_t first, int64_t end)
{
	const size_t margin = sides->woven ? sides->kernel->lanes : 1,
				 size = (sides->words + 2 * margin) * sizeof(uint64_t);
	uint64_t *const words = sides_row(sides, side, first);

	if (sides->woven)
		sides->kernel->fill_margin(&(struct margin){words, (size_t)(end - first), sides->words,
		                                            sides->stride, sides->wrap, sides->last_word,
		                                            sides->last_bit});
	else if (sides->wrap)
		join_plain(sides, words, end - first);
	if (sides->wrap && first == 0)
		memcpy(sides_row(sides, side, sides->rows) - margin, words - margin, size);
	if (sides->wrap && end == sides->rows)
		memcpy(sides_row(sides, side, -1) - margin, sides_row(sides, side, end - 1) - margin, size);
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
	const size_t side = sides_words(sides) + 2 * stride, count = 2 * ALIGNMENT + stride + 2 * side;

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
	sides->cells[0] = sides->inside + ALIGNMENT + 2 * stride;
	sides->cells[1] = sides->cells[0] + side;
	return true;
}

bool sides_load(struct sides *sides, const struct grid *grid, bool wrap,
                const struct kernel *kernel)
{
	const size_t lanes = kernel->lanes, words = round_up(grid->stride, lanes);

	*sides = (struct sides){
		.kernel = kernel,
		.wrap = wrap,
		.rows = grid->rows,
		.columns = grid->columns,
		.words = words,
		.stride = words + (words >= WIDE ? 2 * lanes : round_up(2, lanes)),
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
	const struct loom loom = {sides->words, sides->kernel->lanes};
	const int64_t words = (int64_t)sides->words;
	const int plain = sides->now;

	sides->last_word = strand_word(loom, (size_t)((sides->columns - 1) % words));
	sides->last_bit = (size_t)((sides->columns - 1) / words);
	for (int64_t row = 0; row < sides->rows; row++)
		weave(sides_row(sides, !plain, row), sides_row(sides, plain, row), loom);
	for (int64_t strand = 0; strand < words; strand++)
		sides->inside[strand_word(loom, (size_t)strand)] =
			low_bits((sides->columns - strand + words - 1) / words);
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
			unweave(grid, row, sides_row(sides, sides->now, row), sides->inside,
			        (struct loom){sides->words, sides->kernel->lanes});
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
