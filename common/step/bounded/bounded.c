/*
 * Each generation is computed from one copy of the world into another: see sides.h.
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

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum {
	PASS = 32,
	BAND = 128,       /* at least 2 * PASS rows, so that the wedges do not meet */
	SLICE = 1700,     /* words on each side that stay in the first-level cache */
	THINNEST = 32,    /* rows in a slice, below which the kernel starts too often */
	SMALL = 1 << 13,  /* words in a world that gains nothing from bands or threads */
	FIRST_MARK = 256, /* a shorter run is not worth the mark's memory */
};

struct pass {
	const struct bounded *bounded;
	int generations;
	int64_t bands;
};

/* Takes rows that are `ahead` generations into this pass one generation further. */
static void step_rows(const struct bounded *bounded, int ahead, int64_t first, int64_t end)
{
	const struct sides *const sides = &bounded->sides;
	const int side = (sides->now + ahead) % 2;
	const struct block block = {
		.from = sides_row(sides, side, first),
		.to = sides_row(sides, !side, first),
		.inside = sides->inside,
		.rows = (size_t)(end - first),
		.words = sides->words,
		.stride = sides->stride,
		.woven = sides->woven,
	};

	sides->kernel->step_block(&bounded->stepper->circuit, &block);
	sides_fill_margin(sides, !side, first, end);
}

static int64_t band_top(const struct pass *pass, size_t band)
{
	return pass->bounded->sides.rows * (int64_t)band / pass->bands;
}

/* Slice by slice. Each moves up a row a generation, so that it needs nothing from the next. */
static void step_band(void *context, size_t band)
{
	const struct pass *const pass = context;
	const int64_t top = band_top(pass, band), bottom = band_top(pass, band + 1);
	const int64_t slice = greater(THINNEST, SLICE / (int64_t)pass->bounded->sides.stride);

	for (int64_t at = top; at < bottom; at += slice) {
		const int64_t end = lesser(at + slice, bottom);

		for (int ahead = 0; ahead < pass->generations && top + ahead < end - ahead; ahead++)
			step_rows(pass->bounded, ahead, greater(at - ahead, top + ahead), end - ahead);
	}
}

/* The seam above a band. The first one's other half is at the bottom of the world. */
static void step_seam(void *context, size_t band)
{
	const struct pass *const pass = context;
	const struct bounded *const bounded = pass->bounded;
	const int64_t seam = band_top(pass, band);

	for (int ahead = 1; ahead < pass->generations; ahead++) {
		if (seam == 0)
			step_rows(bounded, ahead, bounded->sides.rows - ahead, bounded->sides.rows);
		step_rows(bounded, ahead, greater(seam - ahead, 0), seam + ahead);
	}
}

static void run_pass(struct bounded *bounded, int generations, struct thread_pool *pool)
{
	struct pass pass = {bounded, generations, bounded->sides.rows / BAND};

	if (!pass.bands || sides_words(&bounded->sides) < SMALL) {
		for (int ahead = 0; ahead < generations; ahead++)
			step_rows(bounded, ahead, 0, bounded->sides.rows);
	} else {
		thread_pool_run(pool, step_band, &pass, (size_t)pass.bands);
		thread_pool_run(pool, step_seam, &pass, (size_t)pass.bands);
	}
	bounded->sides.now = (bounded->sides.now + generations) % 2;
	bounded->age += generations;
}

/*
 * The mark moves up whenever the age has grown by an eighth. So a repeat is seen soon after it
 * begins, and the gap outgrows any period. Without memory for a mark, the run is only slower.
 */
static void watch(struct bounded *bounded)
{
	const uint64_t *const cells = bounded->sides.cells[bounded->sides.now];
	const size_t size = sides_words(&bounded->sides) * sizeof *cells;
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

void bounded_advance(struct bounded *bounded, int64_t generations, struct thread_pool *pool)
{
	if (!bounded->sides.woven && bounded->stepper->circuit.wiring != WIRING_TABLE &&
	    bounded->sides.words >= WIDE && generations / PASS >= 2) {
		sides_weave(&bounded->sides);
		free(bounded->mark); /* which is in the old order */
		bounded->mark = NULL;
	}
	while (generations > 0) {
		if (bounded->period)
			generations %= bounded->period;
		const int length = (int)lesser(generations, PASS);

		run_pass(bounded, length, pool);
		generations -= length;
		if (length == PASS && !bounded->period)
			watch(bounded);
		stepper_report(bounded->stepper, generations, true);
	}
}

bool bounded_load(struct bounded *bounded, const struct world *world, const struct stepper *stepper)
{
	const struct kernel *kernel = stepper->kernel;

	while (kernel->lanes >= 2 * world->grid.stride) /* half of each vector would be wasted */
		kernel = kernel->narrower;
	free(bounded->mark);
	*bounded = (struct bounded){
		.stepper = stepper,
		.sides = bounded->sides,
	};
	return sides_load(&bounded->sides, &world->grid, world->edge == EDGE_WRAP, kernel);
}

void bounded_free(struct bounded *bounded)
{
	sides_free(&bounded->sides);
	free(bounded->mark);
	*bounded = (struct bounded){0};
}
