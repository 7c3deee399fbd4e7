#include "growth.h"

#include "step/step.h"

#define LEAST_AHEAD (INT64_C(1) << 20)
#define MOST_AHEAD  (INT64_C(1) << 40) /* so that no predicted population overflows */

/*
 * The look ahead lasts until a ship of speed 1/32 has crossed the pattern, and another come back.
 */
enum { GENERATIONS_PER_CELL = 64 };

static int64_t horizon_of(struct box box, int64_t ahead)
{
	const int64_t side = lesser(greater(box.rows, box.columns), MOST_AHEAD);
	const int64_t farthest =
		greater(greater(-box.top, box.top + box.rows), greater(-box.left, box.left + box.columns));

	ahead = greater(greater(ahead, LEAST_AHEAD), GENERATIONS_PER_CELL * side);

	/* The last step may double it, and no cell may pass the limit on coordinates. */
	return lesser(lesser(ahead, MOST_AHEAD), (MAX_COORDINATE - farthest) / 2);
}

/* The history has a sample for each generation. */
static int64_t predicted_population(const struct history *history, struct trend trend, int64_t age)
{
	return history->samples[age % trend.period] + age / trend.period * trend.gain;
}

/* Compares the population with the prediction each time that the age has doubled. */
static struct growth look_ahead(struct sandbox *sandbox, const struct cells *cells,
                                const struct history *history, struct trend trend, int64_t horizon)
{
	struct error *const error = sandbox->error;
	const struct world world = {.rule = sandbox->rule, .edge = EDGE_NONE, .cells = *cells};
	struct engine *const engine =
		engine_new((struct engine_options){.method = METHOD_HASHLIFE}, error);
	bool steady = engine && engine_load(engine, &world, error);
	int64_t age = 0;

	while (steady && age < horizon) {
		const int64_t next = greater(2 * age, 1);
		struct measure measure;

		steady = engine_advance(engine, next - age, error) &&
		         engine_measure(engine, &measure, error) &&
		         count_capped(measure.population) == predicted_population(history, trend, next);
		age = steady ? next : age;
	}
	engine_free(engine);
	return (struct growth){steady ? trend.period : 0, age};
}

struct growth find_growth(struct sandbox *sandbox, const struct cells *cells, int64_t window,
                          int64_t ahead)
{
	struct history history = {0};
	struct growth growth = {0};

	sandbox_load(sandbox, cells);
	do
		history_add(&history, tiles_population(&sandbox->tiles), sandbox->error);
	while (sandbox->age < window && sandbox_step(sandbox, NO_CEILING));

	const struct trend trend = history_trend(&history, (size_t)window, sandbox->error);

	if (trend.gain > 0 && !failed(sandbox->error))
		growth = look_ahead(sandbox, cells, &history, trend, horizon_of(cells_box(cells), ahead));
	history_free(&history);
	return growth;
}
