/*
 * The world is kept twice, as two sides, and each generation is computed from one into the other.
 * A margin runs round each side, so the kernel needs no special case at an edge: behind a wall the
 * margin stays dead, and on a torus it is a copy of the opposite edge.
 *
 * A large world does not fit the cache, so it is cut into bands of rows, and each band goes up to
 * PASS generations ahead while it is at hand. Lacking its neighbours' rows, a band loses one row at
 * each end with every generation. The wedges left at the seams are filled in afterwards:
 *
 *     generation 3    s s B B B B s s s s B B B B s s
 *     generation 2    s B B B B B B s s B B B B B B s      B: first, band by band
 *     generation 1    B B B B B B B B B B B B B B B B      s: then, seam by seam
 *                     rows ->
 *
 * No band needs another, and no seam needs another, so threads can share out both.
 *
 * Every bounded world repeats in the end. After each pass it is compared with a marked earlier
 * generation, and once the two are equal, whole periods are skipped.
 */
#include "bounded.h"

#include "number.h"

#include <stdlib.h>
#include <string.h>

enum {
	PASS = 32,
	BAND = 96,        /* at least 2 * PASS rows, so that the wedges do not meet */
	SMALL = 1 << 13,  /* words in a world that gains nothing from bands or threads */
	FIRST_MARK = 256, /* a shorter run is not worth the mark's memory */
	ALIGNMENT = 8,    /* words in a cache line */
};

struct pass {
	const struct bounded *bounded;
	int generations;
	int64_t bands;
};

static uint64_t *row_at(const struct bounded *bounded, int side, int64_t row)
{
	return bounded->sides[side] + row * (int64_t)bounded->stride;
}

/* Copies the edges of these rows of a torus into the opposite margins. */
static void wrap_rows(const struct bounded *bounded, int side, int64_t first, int64_t end)
{
	const uint64_t columns = (uint64_t)bounded->columns, last = columns - 1;
	const size_t size = (bounded->words + 2) * sizeof(uint64_t), stride = bounded->stride;
	uint64_t *words = row_at(bounded, side, first);

	for (int64_t row = first; row < end; row++, words += stride) {
		const uint64_t kept = words[columns / 64] & low_bits((int64_t)(columns % 64));

		words[-1] = words[last / 64] << (63 - last % 64);
		words[columns / 64] = kept | (words[0] & 1) << columns % 64;
	}
	if (first == 0)
		memcpy(row_at(bounded, side, bounded->rows) - 1, row_at(bounded, side, 0) - 1, size);
	if (end == bounded->rows)
		memcpy(row_at(bounded, side, -1) - 1, row_at(bounded, side, end - 1) - 1, size);
}

/* Takes rows that are `ahead` generations into this pass one generation further. */
static void step_rows(const struct bounded *bounded, int ahead, int64_t first, int64_t end)
{
	const int side = (bounded->now + ahead) % 2;
	const struct block block = {
		.from = row_at(bounded, side, first),
		.to = row_at(bounded, !side, first),
		.inside = bounded->inside,
		.rows = (size_t)(end - first),
		.words = bounded->words,
		.stride = bounded->stride,
	};

	bounded->kernel->step_block(&bounded->circuit, block);
	if (bounded->wrap)
		wrap_rows(bounded, !side, first, end);
}

static int64_t band_top(const struct pass *pass, size_t band)
{
	return pass->bounded->rows * (int64_t)band / pass->bands;
}

static void step_band(void *context, size_t band)
{
	const struct pass *const pass = context;
	const int64_t top = band_top(pass, band), bottom = band_top(pass, band + 1);

	for (int ahead = 0; ahead < pass->generations; ahead++)
		step_rows(pass->bounded, ahead, top + ahead, bottom - ahead);
}

/* The seam above a band. The first one's other half is at the bottom of the world. */
static void step_seam(void *context, size_t band)
{
	const struct pass *const pass = context;
	const struct bounded *const bounded = pass->bounded;
	const int64_t seam = band_top(pass, band);

	for (int ahead = 1; ahead < pass->generations; ahead++) {
		if (seam == 0)
			step_rows(bounded, ahead, bounded->rows - ahead, bounded->rows);
		step_rows(bounded, ahead, greater(seam - ahead, 0), seam + ahead);
	}
}

static size_t side_words(const struct bounded *bounded)
{
	return (size_t)bounded->rows * bounded->stride;
}

static void run_pass(struct bounded *bounded, int generations, struct crew *crew)
{
	struct pass pass = {bounded, generations, bounded->rows / BAND};

	if (pass.bands < 2 || side_words(bounded) < SMALL) {
		for (int ahead = 0; ahead < generations; ahead++)
			step_rows(bounded, ahead, 0, bounded->rows);
	} else {
		crew_run(crew, step_band, &pass, (size_t)pass.bands);
		crew_run(crew, step_seam, &pass, (size_t)pass.bands);
	}
	bounded->now = (bounded->now + generations) % 2;
	bounded->age += generations;
}

/*
 * The mark moves up whenever the age has grown by an eighth. So a repeat is seen soon after it
 * begins, and the gap outgrows any period. Without memory for a mark, the run is only slower.
 */
static void watch(struct bounded *bounded)
{
	const uint64_t *const cells = bounded->sides[bounded->now];
	const size_t size = side_words(bounded) * sizeof *cells;
	const int64_t gap = bounded->age - bounded->mark_age;

	if (bounded->mark && memcmp(bounded->mark, cells, size) == 0) {
		bounded->period = gap;
	} else if (gap >= greater(FIRST_MARK, bounded->age / 8)) {
		if (!bounded->mark)
			bounded->mark = malloc(size);
		if (bounded->mark)
			memcpy(bounded->mark, cells, size);
		bounded->mark_age = bounded->age;
	}
}

void bounded_advance(struct bounded *bounded, int64_t generations, struct crew *crew)
{
	while (generations > 0) {
		if (bounded->period)
			generations %= bounded->period;
		const int length = (int)lesser(generations, PASS);

		run_pass(bounded, length, crew);
		generations -= length;
		if (length == PASS && !bounded->period)
			watch(bounded);
	}
}

static size_t round_up(size_t count, size_t multiple)
{
	return (count + multiple - 1) / multiple * multiple;
}

/* Lays out the mask and both sides, all zero, in one piece of memory. */
static bool make_room(struct bounded *bounded)
{
	const size_t stride = bounded->stride;

	if ((uint64_t)bounded->rows + 3 > SIZE_MAX / 4 / stride)
		return false;
	const size_t side = side_words(bounded) + 2 * stride, count = ALIGNMENT + stride + 2 * side;

	if (count > bounded->capacity) {
		free(bounded->memory);
		bounded->memory = calloc(count, sizeof *bounded->memory);
		bounded->capacity = bounded->memory ? count : 0;
		if (!bounded->memory)
			return false;
	} else {
		memset(bounded->memory, 0, count * sizeof *bounded->memory);
	}
	bounded->inside = bounded->memory + -(uintptr_t)bounded->memory / sizeof(uint64_t) % ALIGNMENT;
	bounded->sides[0] = bounded->inside + 2 * stride;
	bounded->sides[1] = bounded->sides[0] + side;
	return true;
}

bool bounded_load(struct bounded *bounded, const struct world *world, const struct kernel *kernel)
{
	const struct grid *const grid = &world->grid;

	while (kernel->lanes >= 2 * grid->stride) /* half of each vector would be wasted */
		kernel = kernel->narrower;
	free(bounded->mark);
	*bounded = (struct bounded){
		.kernel = kernel,
		.circuit = circuit_for(world->rule),
		.wrap = world->edge == EDGE_WRAP,
		.rows = grid->rows,
		.columns = grid->columns,
		.words = round_up(grid->stride, kernel->lanes),
		.stride = round_up(grid->stride, kernel->lanes) + round_up(2, kernel->lanes),
		.memory = bounded->memory,
		.capacity = bounded->capacity,
	};
	if (!make_room(bounded))
		return false;
	for (size_t word = 0; word < grid->stride; word++)
		bounded->inside[word] = low_bits(grid->columns - 64 * (int64_t)word);
	for (int64_t row = 0; row < grid->rows; row++)
		memcpy(row_at(bounded, 0, row), grid_row(grid, row), grid->stride * sizeof *grid->words);
	if (bounded->wrap)
		wrap_rows(bounded, 0, 0, grid->rows);
	return true;
}

bool bounded_store(const struct bounded *bounded, struct grid *grid)
{
	if ((grid->rows != bounded->rows || grid->columns != bounded->columns) &&
	    !grid_reset(grid, bounded->rows, bounded->columns))
		return false;
	const uint64_t *from = bounded->sides[bounded->now];
	const size_t words = grid->stride, stride = bounded->stride;
	uint64_t *const end = grid_row(grid, grid->rows);

	for (uint64_t *to = grid->words; to < end; to += words, from += stride)
		for (size_t word = 0; word < words; word++)
			to[word] = from[word] & bounded->inside[word];
	return true;
}

void bounded_free(struct bounded *bounded)
{
	free(bounded->memory);
	free(bounded->mark);
	*bounded = (struct bounded){0};
}
