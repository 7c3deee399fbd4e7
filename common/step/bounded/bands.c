#include "buffers.h"

#include "base/number.h"

enum {
	BAND_ROWS = 128,       /* at least 2 * PASS_GENERATIONS, so that two wedges do not meet */
	SLICE_WORDS = 1700,    /* this many words of both buffers fit a first-level cache of 32 KiB */
	LEAST_SLICE_ROWS = 32, /* with fewer, too much time goes to starting the kernel's loop */
	LEAST_WORDS = 1 << 13, /* a smaller world gains nothing from bands or threads */
};

/* What the jobs of one call share. */
struct pass {
	const struct buffers *buffers;
	int generations;
	int64_t bands;
};

bool bands_are_useful(const struct buffers *buffers)
{
	return buffers->rows >= BAND_ROWS && buffers_words(buffers) >= LEAST_WORDS;
}

static int64_t band_top(const struct pass *pass, size_t band)
{
	return pass->buffers->rows * (int64_t)band / pass->bands;
}

/*
 * A band of a wide world is still too large for the fastest cache, so it is stepped in slices, from
 * the top down. A slice moves up a row with every generation. Then the rows that it needs are its
 * own or those of the slice above, which is done already.
 */
static void step_band(void *context, size_t band)
{
	const struct pass *const pass = context;
	const int64_t top = band_top(pass, band), bottom = band_top(pass, band + 1);
	const int64_t slice_rows =
		greater(LEAST_SLICE_ROWS, SLICE_WORDS / (int64_t)pass->buffers->stride);

	for (int64_t slice_top = top; slice_top < bottom; slice_top += slice_rows) {
		const int64_t slice_bottom = lesser(slice_top + slice_rows, bottom);

		for (int done = 0; done < pass->generations; done++) {
			const int64_t first = greater(slice_top - done, top + done), end = slice_bottom - done;

			if (first < end)
				buffers_step_rows(pass->buffers, done, first, end);
		}
	}
}

/* Fills in the wedge above a band. Half of the first band's is at the bottom of the world. */
static void step_seam(void *context, size_t band)
{
	const struct pass *const pass = context;
	const struct buffers *const buffers = pass->buffers;
	const int64_t seam = band_top(pass, band);

	for (int done = 1; done < pass->generations; done++) {
		if (seam == 0)
			buffers_step_rows(buffers, done, buffers->rows - done, buffers->rows);
		buffers_step_rows(buffers, done, greater(seam - done, 0), seam + done);
	}
}

void bands_step(const struct buffers *buffers, int generations, struct thread_pool *pool)
{
	struct pass pass = {buffers, generations, buffers->rows / BAND_ROWS};

	thread_pool_run(pool, step_band, &pass, (size_t)pass.bands);
	thread_pool_run(pool, step_seam, &pass, (size_t)pass.bands);
}
