#include "bounded.h"

#include "base/number.h"
#include "buffers.h"

/* Interleaving the rows and undoing it takes some time, which a shorter run would not win back. */
enum { INTERLEAVE_FROM_GENERATIONS = 64 };

bool bounded_load(struct bounded *bounded, const struct world *world, const struct stepper *stepper)
{
	bounded->stepper = stepper;
	cycle_reset(&bounded->cycle);
	return buffers_load(&bounded->buffers, &world->grid, world->edge == EDGE_WRAP, stepper);
}

/* A pass is up to PASS_GENERATIONS generations. After each of them the two buffers swap roles. */
static void run_pass(struct buffers *buffers, int generations, struct thread_pool *pool)
{
	if (bands_are_useful(buffers)) {
		bands_step(buffers, generations, pool);
	} else {
		for (int done = 0; done < generations; done++)
			buffers_step_rows(buffers, done, 0, buffers->rows);
	}
	buffers->front = (buffers->front + generations) % 2;
}

void bounded_advance(struct bounded *bounded, int64_t generations, struct thread_pool *pool)
{
	struct buffers *const buffers = &bounded->buffers;
	struct cycle *const cycle = &bounded->cycle;

	if (generations >= INTERLEAVE_FROM_GENERATIONS && buffers_can_interleave(buffers)) {
		buffers_interleave(buffers);
		cycle_drop_snapshot(cycle); /* it has the cells in the old order */
	}
	while (generations > 0) {
		if (cycle->period)
			generations %= cycle->period;
		const int pass = (int)lesser(generations, PASS_GENERATIONS);

		run_pass(buffers, pass, pool);
		generations -= pass;
		cycle->age += pass;
		if (pass == PASS_GENERATIONS) /* after a shorter one, a check would cost too much */
			cycle_check(cycle, buffers->cells[buffers->front], buffers_words(buffers));
		stepper_report(bounded->stepper, generations, true);
	}
}

bool bounded_store(const struct bounded *bounded, struct grid *grid)
{
	return buffers_store(&bounded->buffers, grid);
}

void bounded_free(struct bounded *bounded)
{
	buffers_free(&bounded->buffers);
	cycle_reset(&bounded->cycle);
}
