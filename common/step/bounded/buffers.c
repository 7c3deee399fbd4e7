#include "buffers.h"

#include "base/bits.h"

#include <stdlib.h>
#include <string.h>

enum {
	CACHE_LINE_WORDS = 8, /* vectors load fastest if the buffers start at a cache line */
	WIDE_ROW_WORDS = 16,  /* a shorter row gains nothing from being interleaved */
};

/* A row of buffer 0 or 1. The rows -1 and `rows` are the margin. */
static uint64_t *row_of(const struct buffers *buffers, int buffer, int64_t row)
{
	return buffers->cells[buffer] + row * (int64_t)buffers->stride;
}

/* On a torus, copies the cell at each end of these plain rows to just past the other end. */
static void wrap_row_ends(const struct buffers *buffers, uint64_t *row, int64_t count)
{
	const uint64_t columns = (uint64_t)buffers->columns, last = columns - 1;
	const size_t stride = buffers->stride;

	for (; count > 0; count--, row += stride) {
		const uint64_t own_cells = row[columns / 64] & low_bits((int64_t)(columns % 64));

		row[-1] = row[last / 64] << (63 - last % 64);
		row[columns / 64] = own_cells | (row[0] & 1) << columns % 64;
	}
}

/* Copies a row, with the margin at its two ends. */
static void copy_row(const struct buffers *buffers, int buffer, int64_t to, int64_t from)
{
	const size_t margin = buffers->interleaved ? buffers->kernel->lanes : 1;

	memcpy(row_of(buffers, buffer, to) - margin, row_of(buffers, buffer, from) - margin,
	       (buffers->words + 2 * margin) * sizeof(uint64_t));
}

/* Brings the margin up to date, after the rows from `first` to before `end` have changed. */
static void fill_margin(const struct buffers *buffers, int buffer, int64_t first, int64_t end)
{
	if (buffers->interleaved) {
		buffers->kernel->fill_margin(&(struct interleaved_rows){
			.first = row_of(buffers, buffer, first),
			.rows = (size_t)(end - first),
			.words = buffers->words,
			.stride = buffers->stride,
			.wrap = buffers->wrap,
			.last_word = buffers->last_word,
			.last_bit = buffers->last_bit,
		});
	} else if (buffers->wrap) {
		wrap_row_ends(buffers, row_of(buffers, buffer, first), end - first);
	}
	if (buffers->wrap && first == 0)
		copy_row(buffers, buffer, buffers->rows, 0);
	if (buffers->wrap && end == buffers->rows)
		copy_row(buffers, buffer, -1, buffers->rows - 1);
}

void buffers_step_rows(const struct buffers *buffers, int done, int64_t first, int64_t end)
{
	const int from = (buffers->front + done) % 2, to = !from;
	const struct block block = {
		.from = row_of(buffers, from, first),
		.to = row_of(buffers, to, first),
		.inside = buffers->inside,
		.rows = (size_t)(end - first),
		.words = buffers->words,
		.stride = buffers->stride,
		.interleaved = buffers->interleaved,
	};

	buffers->kernel->step_block(buffers->circuit, &block);
	fill_margin(buffers, to, first, end);
}

static size_t round_up(size_t count, size_t multiple)
{
	return (count + multiple - 1) / multiple * multiple;
}

/* Lays out the mask and the two buffers, all zero. False if memory runs out. */
static bool allocate(struct buffers *buffers)
{
	const size_t stride = buffers->stride;

	if ((uint64_t)buffers->rows + 3 > SIZE_MAX / 4 / stride)
		return false;
	const size_t mask_words = stride + CACHE_LINE_WORDS; /* with room for the first margin word */
	const size_t buffer_words = buffers_words(buffers) + 2 * stride;
	const size_t total = CACHE_LINE_WORDS + mask_words + 2 * buffer_words;

	if (total > buffers->capacity) {
		free(buffers->memory);
		buffers->memory = calloc(total, sizeof *buffers->memory);
		buffers->capacity = buffers->memory ? total : 0;
		if (!buffers->memory)
			return false;
	} else {
		memset(buffers->memory, 0, total * sizeof *buffers->memory);
	}
	const size_t to_cache_line = -(uintptr_t)buffers->memory / sizeof(uint64_t) % CACHE_LINE_WORDS;

	buffers->inside = buffers->memory + to_cache_line;
	buffers->cells[0] = buffers->inside + mask_words + stride;
	buffers->cells[1] = buffers->cells[0] + buffer_words;
	return true;
}

bool buffers_load(struct buffers *buffers, const struct grid *grid, bool wrap,
                  const struct stepper *stepper)
{
	const struct kernel *kernel = stepper->kernel;

	while (kernel->lanes >= 2 * grid->stride) /* a row would fill only half of a vector */
		kernel = kernel->narrower;
	const size_t words = round_up(grid->stride, kernel->lanes);

	/* A plain row has a word of margin at each end, and an interleaved one a whole vector. */
	const size_t margin = words >= WIDE_ROW_WORDS ? 2 * kernel->lanes : round_up(2, kernel->lanes);

	*buffers = (struct buffers){
		.kernel = kernel,
		.circuit = &stepper->circuit,
		.rows = grid->rows,
		.columns = grid->columns,
		.wrap = wrap,
		.words = words,
		.stride = words + margin,
		.memory = buffers->memory,
		.capacity = buffers->capacity,
	};
	if (!allocate(buffers))
		return false;
	for (size_t word = 0; word < grid->stride; word++)
		buffers->inside[word] = low_bits(grid->columns - 64 * (int64_t)word);
	for (int64_t row = 0; row < grid->rows; row++)
		memcpy(row_of(buffers, 0, row), grid_row(grid, row), grid->stride * sizeof *grid->words);
	fill_margin(buffers, 0, 0, grid->rows);
	return true;
}

static struct row_shape row_shape(const struct buffers *buffers)
{
	return (struct row_shape){buffers->words, buffers->kernel->lanes};
}

bool buffers_can_interleave(const struct buffers *buffers)
{
	return !buffers->interleaved && buffers->words >= WIDE_ROW_WORDS &&
	       buffers->circuit->kind != CIRCUIT_TABLE;
}

void buffers_interleave(struct buffers *buffers)
{
	const struct row_shape shape = row_shape(buffers);
	const int64_t words = (int64_t)buffers->words, last = buffers->columns - 1;
	const int from = buffers->front, to = !from;

	buffers->last_word = interleaved_word(shape, last);
	buffers->last_bit = (size_t)(last / words);
	for (int64_t row = 0; row < buffers->rows; row++)
		interleave_row(row_of(buffers, to, row), row_of(buffers, from, row), shape);
	for (int64_t column = 0; column < words; column++) /* the first in each word */
		buffers->inside[interleaved_word(shape, column)] = low_bits((last - column) / words + 1);
	buffers->front = to;
	buffers->interleaved = true;
	fill_margin(buffers, to, 0, buffers->rows);
}

static void store_plain(const struct buffers *buffers, struct grid *grid)
{
	const uint64_t *from = buffers->cells[buffers->front];
	const size_t words = grid->stride, stride = buffers->stride;
	uint64_t *const end = grid_row(grid, grid->rows);

	for (uint64_t *to = grid->words; to < end; to += words, from += stride)
		for (size_t word = 0; word < words; word++)
			to[word] = from[word] & buffers->inside[word];
}

bool buffers_store(const struct buffers *buffers, struct grid *grid)
{
	const bool same_size = grid->rows == buffers->rows && grid->columns == buffers->columns;

	/* Plain rows overwrite every word, but interleaved ones are added to an empty grid. */
	if ((buffers->interleaved || !same_size) && !grid_reset(grid, buffers->rows, buffers->columns))
		return false;
	if (buffers->interleaved) {
		for (int64_t row = 0; row < grid->rows; row++)
			deinterleave_row(grid, row, row_of(buffers, buffers->front, row), buffers->inside,
			                 row_shape(buffers));
	} else {
		store_plain(buffers, grid);
	}
	return true;
}

void buffers_free(struct buffers *buffers)
{
	free(buffers->memory);
	*buffers = (struct buffers){0};
}
