/*
 * Writing apgcodes (cells/apgcode.h). Of all phases in all eight orientations, the shortest code
 * wins, and then the first in ASCII.
 *
 * The cells are not turned eight times. One pass over them gives a code and that of its mirror
 * image, a pass from the bottom up gives two more, and the transposed cells give the other four.
 */
#include "analysis.h"

#include "base/array.h"
#include "cells/apgcode.h"
#include "fate.h"

#include <inttypes.h>
#include <stdio.h>

enum { PREFIX_SIZE = 24 };

/* An upper bound on the bytes in the code of `count` cells in this box, with its zero byte. */
static double code_size(int64_t count, struct box box)
{
	const double cells = (double)count, side = (double)greater(box.rows, box.columns);
	const double bands = side / (double)BAND_ROWS + 1;
	const double bands_with_cells = bands < cells ? bands : cells;

	/* A digit and a short gap for each cell, a z for each band, and a yz for each long gap. */
	return 3 * cells + bands + 2 * side / (double)MOST_Y * bands_with_cells + 1;
}

/* Writes a run of empty columns, and returns the end of the text. */
static char *put_gap(char *to, int64_t gap)
{
	for (; gap >= LEAST_Y; gap -= lesser(gap, MOST_Y)) {
		*to++ = 'y';
		*to++ = APGCODE_DIGITS[lesser(gap, MOST_Y) - LEAST_Y];
	}
	if (gap > 0)
		*to++ = "0wx"[gap - 1];
	return to;
}

/* Lists the columns of a band that have cells. Its row i has the spans from next[i] to end[i]. */
static size_t list_columns(struct band_column *columns, const struct span *next[BAND_ROWS],
                           const struct span *const end[BAND_ROWS])
{
	for (size_t count = 0;;) {
		int64_t start = INT64_MAX;
		uint64_t rows[BAND_ROWS], any = 0;

		for (int i = 0; i < BAND_ROWS; i++)
			if (next[i] < end[i])
				start = lesser(start, next[i]->column);
		if (start == INT64_MAX)
			return count;
		for (int i = 0; i < BAND_ROWS; i++) {
			rows[i] = next[i] < end[i] && next[i]->column == start ? next[i]++->bits : 0;
			any |= rows[i];
		}
		for (; any; any &= any - 1) {
			const int bit = lowest_bit(any);
			const uint64_t value = (rows[0] >> bit & 1) | (rows[1] >> bit & 1) << 1 |
			                       (rows[2] >> bit & 1) << 2 | (rows[3] >> bit & 1) << 3 |
			                       (rows[4] >> bit & 1) << 4;

			columns[count++] = (struct band_column){start + bit, APGCODE_DIGITS[value]};
		}
	}
}

/* Adds a band to a code, and to that of the mirror image. */
static void put_band(char *ends[2], const struct band_column *columns, size_t count, int64_t width)
{
	char *plain = ends[0], *mirrored = ends[1];
	int64_t left = -1, right = width; /* the column written last in each */

	for (size_t i = 0; i < count; i++) {
		const struct band_column first = columns[i], last = columns[count - 1 - i];

		if (first.at > left + 1)
			plain = put_gap(plain, first.at - left - 1);
		if (last.at < right - 1)
			mirrored = put_gap(mirrored, right - last.at - 1);
		*plain++ = first.digit;
		*mirrored++ = last.digit;
		left = first.at;
		right = last.at;
	}
	ends[0] = plain;
	ends[1] = mirrored;
}

static void keep_if_better(struct code_writer *writer, const char *text, size_t length)
{
	if (length < writer->length ||
	    (length == writer->length && memcmp(text, writer->best, length) < 0)) {
		memcpy(writer->best, text, length);
		writer->best[writer->length = length] = '\0';
	}
}

/* The cells have their box at 0,0. */
static void try_two_orientations(struct code_writer *writer, const struct cells *cells,
                                 struct size size, bool upside_down)
{
	char *const texts[2] = {writer->texts, writer->texts + writer->texts_capacity / 2};
	char *ends[2] = {texts[0], texts[1]};
	const struct span *first = cells->spans, *last = first + cells->count; /* those still to come */

	for (int64_t band = 0; first < last;) {
		const struct span *next[BAND_ROWS], *end[BAND_ROWS];
		const int64_t passed =
			(upside_down ? size.rows - 1 - last[-1].row : first->row) / BAND_ROWS - band;

		for (int i = 0; i < 2; i++)
			ends[i] = (char *)memset(ends[i], 'z', (size_t)passed) + passed;
		band += passed;
		for (int i = 0; i < BAND_ROWS; i++) {
			next[i] = end[i] = upside_down ? last : first;
			while (upside_down && first < last &&
			       last[-1].row == size.rows - 1 - band * BAND_ROWS - i)
				next[i] = --last;
			while (!upside_down && first < last && first->row == band * BAND_ROWS + i)
				end[i] = ++first;
		}
		put_band(ends, writer->columns, list_columns(writer->columns, next, end), size.columns);
	}
	for (int i = 0; i < 2; i++)
		keep_if_better(writer, texts[i], (size_t)(ends[i] - texts[i]));
}

/* False if the code could be too long, or on a failure. */
static bool try_phase(struct code_writer *writer, const struct cells *cells, struct error *error)
{
	const struct box box = cells_box(cells);
	const int64_t population = cells_population(cells);
	const double size = code_size(population, box);

	if (size > (double)writer->longest || !cells_to_origin(cells, &writer->cells, error))
		return false;
	if (!RESERVE(writer->best, writer->best_capacity, (size_t)size + 1) ||
	    !RESERVE(writer->texts, writer->texts_capacity, 2 * (size_t)size + 2) ||
	    !RESERVE(writer->columns, writer->columns_capacity,
	             (size_t)lesser(population, greater(box.rows, box.columns)) + 1) ||
	    !cells_transpose(&writer->transposed, &writer->cells))
		return fail_memory(error);
	for (int upside_down = 0; upside_down < 2; upside_down++) {
		try_two_orientations(writer, &writer->cells, box_size(box), upside_down);
		try_two_orientations(writer, &writer->transposed, box_size(box_transposed(box)),
		                     upside_down);
	}
	return true;
}

const char *shortest_code(struct code_writer *writer, const struct cells *cells,
                          struct error *error)
{
	writer->length = writer->longest = SIZE_MAX / 4;
	return try_phase(writer, cells, error) ? writer->best : NULL;
}

void code_writer_free(struct code_writer *writer)
{
	cells_free(&writer->cells);
	cells_free(&writer->transposed);
	free(writer->columns);
	free(writer->texts);
	free(writer->best);
}

static void write_prefix(char prefix[PREFIX_SIZE], const struct cells *cells, struct motion motion)
{
	if (motion_shifts(motion))
		snprintf(prefix, PREFIX_SIZE, "xq%" PRId64 "_", motion.period);
	else if (motion.period > 1)
		snprintf(prefix, PREFIX_SIZE, "xp%" PRId64 "_", motion.period);
	else
		snprintf(prefix, PREFIX_SIZE, "xs%" PRId64 "_", cells_population(cells));
}

char *canonical_code(struct sandbox *sandbox, const struct cells *cells, struct motion motion)
{
	struct code_writer writer = {.length = SIZE_MAX, .longest = LONGEST_CODE};
	char prefix[PREFIX_SIZE] = UNKNOWN_CODE;
	bool fits;

	sandbox_load(sandbox, cells);
	do
		fits = try_phase(&writer, sandbox_cells(sandbox), sandbox->error);
	while (fits && sandbox->age + 1 < motion.period && sandbox_step(sandbox, NO_CEILING));

	if (fits)
		write_prefix(prefix, cells, motion);
	const char *const body = fits ? writer.best : "";
	const size_t size = strlen(prefix) + strlen(body) + 1;
	char *const code = failed(sandbox->error) ? NULL : malloc(size);

	if (code)
		snprintf(code, size, "%s%s", prefix, body);
	else
		fail_memory(sandbox->error);
	code_writer_free(&writer);
	return code;
}
